import { isMirroredName, type KeyMap } from '@mcp-headers/capture';

/** The values of `--map`: `Mcp-Param-Region=region`, `body=payload.raw`. */
export function parseKeyMap(mappings: readonly string[] = []): KeyMap {
  return new Map(
    mappings.map((mapping) => {
      const [, name = '', key] = /^([^=]+)=(.+)$/.exec(mapping) ?? [];
      const target = name.trim().toLowerCase();
      if (key === undefined || !(target === 'body' || isMirroredName(target)))
        throw new Error('--map takes HEADER=KEY or body=KEY, such as Mcp-Param-Region=region');
      return [key.trim(), target];
    }),
  );
}
