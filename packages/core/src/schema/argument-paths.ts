/** Recursive schemas have endless paths; below this depth the types accept any. */
type MaxDepth = 6;

type Primitive = string | number | boolean;

type Join<Key extends string, Rest, Separator extends string> = Rest extends string
  ? `${Key}${Separator}${Rest}`
  : never;

/** Paths to the primitives of an arguments type. */
type ValuePaths<T, Separator extends string, Depth extends unknown[] = []> = unknown extends T
  ? string
  : Depth['length'] extends MaxDepth
    ? string
    : T extends Primitive | readonly unknown[] | null | undefined
      ? never
      : {
            [Key in keyof T & string as string extends Key ? never : Key]: unknown extends T[Key]
              ? Key | `${Key}${Separator}${string}`
              : Exclude<T[Key], undefined> extends Primitive
                ? Key
                : Join<Key, ValuePaths<T[Key], Separator, [...Depth, 0]>, Separator>;
          } extends infer Paths
        ? Paths[keyof Paths]
        : never;

/** Paths to the properties that can be mirrored, for JSON Schema whose literal type is known. */
type SchemaPaths<Properties, Separator extends string> = string extends keyof Properties
  ? string
  : {
      [Key in keyof Properties & string]: Properties[Key] extends { readonly properties: infer Nested }
        ? Join<Key, SchemaPaths<Nested, Separator>, Separator>
        : Properties[Key] extends { readonly type: infer Type }
          ? Type & ('string' | 'integer' | 'boolean') extends never
            ? never
            : Key
          : unknown extends Properties[Key]
            ? Key | `${Key}${Separator}${string}`
            : never;
    }[keyof Properties & string];

type Paths<Schema, Separator extends string> = Schema extends {
  readonly '~standard': { readonly types?: { readonly input: infer Input } | undefined };
}
  ? string extends keyof Input
    ? [ValuePaths<Input, Separator>] extends [never]
      ? string
      : ValuePaths<Input, Separator> | (string & {})
    : ValuePaths<Input, Separator>
  : Schema extends { readonly properties: infer Properties }
    ? SchemaPaths<Properties, Separator>
    : string;

/** `'target.tenant'`, or the JSON Pointer `'/target/tenant'`. */
export type ArgumentPath<Schema> = (Paths<Schema, '.'> & string) | `/${Paths<Schema, '/'> & string}`;
