import { Command, InvalidArgumentError, Option } from 'commander';
import type { CheckOptions } from './check/command.js';
import { withoutOwnSecrets } from './io/secrets.js';
import { printable } from './io/text.js';
import type { LintOptions } from './lint/command.js';
import type { NginxOptions } from './nginx-log-format/command.js';
import type { ProbeOptions } from './probe/command.js';
import type { ProxyOptions } from './proxy/command.js';
import type { SourceOptions } from './tools/gather.js';
import manifest from '../../../package.json' with { type: 'json' };

const collect = (value: string, earlier: string[] = []) => [...earlier, value];

function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('Give a whole number.');
  return Number(text);
}

function seconds(text: string): number {
  if (!(Number(text) > 0 && Number(text) <= 86_400))
    throw new InvalidArgumentError('Give a number of seconds.');
  return Number(text);
}

const format = () =>
  new Option('--format <format>', 'report format')
    .choices(['text', 'json', 'sarif', 'github', 'junit'])
    .default('text');
const tools = () =>
  new Option('--tools <source>', 'a file, folder or server URL with the tools; repeatable').argParser(
    collect,
  );
const legacy = () =>
  new Option('--legacy <mode>', 'what to do with requests before 2026-07-28')
    .choices(['verify', 'pass', 'reject'])
    .default('verify');
const header = () =>
  new Option('-H, --header <line>', "send 'Name: value', as for auth; repeatable").argParser(collect);
const timeout = () =>
  new Option('--timeout <seconds>', 'how long to wait for each answer').argParser(seconds).default(10);

/** Wherever tools are taken, they may come from a live server. */
function withLiveSources(command: Command): Command {
  return command
    .option('--stdio <command>', 'start this server and list its tools')
    .addOption(header())
    .addOption(timeout());
}

/** Each command's code is loaded only when it runs, to keep start-up short. */
export function createProgram(): Command {
  const program = new Command('mcp-headers')
    .description('Check the HTTP headers that MCP clients mirror from JSON-RPC bodies.')
    .version(manifest.version)
    .configureOutput({
      outputError: (text, write) => write(withoutOwnSecrets(text).split('\n').map(printable).join('\n')),
    })
    .addHelpText(
      'afterAll',
      '\nExit codes: 0 all good, 1 a fault found, 2 bad usage or input, 3 some could not be judged',
    )
    .exitOverride();

  withLiveSources(program.command('check'))
    .summary('judge captured requests, and say why they fail')
    .description(
      'Judge the MCP requests in raw HTTP, HAR, curl commands or output, JSON logs, pasted reports or tshark streams.',
    )
    .argument('<captures...>', 'files or globs, gzipped or not; - for standard input')
    .addOption(tools())
    .option(
      '--map <name=key>',
      "the log's key for a header or for the body, as Mcp-Param-Region=region; repeatable",
      collect,
    )
    .addOption(legacy())
    .addOption(format())
    .action(async (inputs: string[], options: CheckOptions) =>
      (await import('./check/command.js')).check(inputs, options),
    );

  withLiveSources(program.command('lint'))
    .description('find x-mcp-header annotations that are invalid or unwise')
    .argument(
      '[inputs...]',
      'JSON or YAML files, globs, folders, - for standard input, or the URL of a server',
    )
    .option('--against <old>', 'also report changes since this earlier tool list, in a file or at a URL')
    .option('--list', 'print the table of tool, header, path and type')
    .option('--max-warnings <count>', 'fail if there are more warnings than this', wholeNumber)
    .option('--ignore <rule>', 'leave out a rule; repeatable', collect)
    .addOption(format())
    .action(async (inputs: string[], options: LintOptions) =>
      (await import('./lint/command.js')).lint(inputs, options),
    );

  program
    .command('probe')
    .summary('test a live server against the header rules')
    .description(
      'Test a live server against the header rules. Without --tool, nothing is run: it only lists, and names what does not exist.',
    )
    .argument('<url>', "the server's MCP endpoint")
    .option(
      '--tool <name>',
      'also call this tool. IT WILL REALLY RUN, many times, with its mirrored arguments varied',
    )
    .option('--args <json>', "the tool's arguments (default: the simplest that fit its schema)")
    .addOption(header())
    .addOption(timeout())
    .option('--origin <url>', 'also check that the CORS preflight lets this page send every mirrored header')
    .option('--strict', 'also fail on cases where the specification is silent')
    .addOption(format())
    .action(async (url: string, options: ProbeOptions) =>
      (await import('./probe/command.js')).probe(url, options),
    );

  withLiveSources(program.command('proxy'))
    .summary('stand before any server or gateway, and give it only true headers')
    .description(
      'Check each request, write its headers anew from its body, and forward it. Refusals go to standard output.',
    )
    .requiredOption('--upstream <url>', 'the MCP endpoint of the server or gateway')
    .option('--listen <address>', 'HOST:PORT or PORT', '127.0.0.1:8080')
    .option('--pass <path>', 'also forward this exact path, unchecked; repeatable', collect)
    .option('--health-path <path>', 'where the proxy itself answers 200', '/healthz')
    .option('--rewrite-host', "send the upstream's name as Host, and check the caller's here")
    .option(
      '--allow-host <name>',
      'a Host that callers may use with --rewrite-host (default: loopback); repeatable',
      collect,
    )
    .addOption(legacy())
    .addOption(
      new Option('--unknown-tool <mode>', 'what to do with a call of a tool that is not listed')
        .choices(['reject', 'allow'])
        .default('reject'),
    )
    .option('--max-body-bytes <count>', 'refuse larger bodies (default: 4 MiB)', wholeNumber)
    .option('--report-only', 'log requests that break the rules, and forward them as they are')
    .option(
      '--vary-by <header>',
      'a header that tells callers with different tools apart (default: all that may); repeatable',
      collect,
    )
    .addOption(tools())
    .action(async (options: ProxyOptions) => (await import('./proxy/command.js')).proxy(options));

  withLiveSources(program.command('tools'))
    .description("print a server's tools in a stable order, fit to commit")
    .argument('[sources...]', 'the URL of a server, or files')
    .action(async (inputs: string[], options: SourceOptions) =>
      (await import('./list-tools/command.js')).listTools(inputs, options),
    );

  program
    .command('encode')
    .description('print a value as it must appear in a header')
    .argument('<value>')
    .action(async (value: string) => (await import('./codec/command.js')).encode(value));

  program
    .command('decode')
    .description('print the value that a header stands for')
    .argument('<value>')
    .option('--raw', 'do not escape control characters')
    .action(async (value: string, options: { raw?: true }) =>
      (await import('./codec/command.js')).decode(value, options),
    );

  withLiveSources(program.command('nginx-log-format'))
    .description('print the nginx log_format that records what check needs')
    .addOption(tools())
    .action(async (options: NginxOptions) =>
      (await import('./nginx-log-format/command.js')).nginxLogFormat(options),
    );

  return program;
}
