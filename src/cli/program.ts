import { Command, Option } from 'commander';
import { description, version } from '../../package.json';
import { check, type CheckOptions } from './check.ts';
import { LOOPBACK, PORT } from './defaults.ts';
import { appUrl, dayCount, gateList, portNumber, positiveNumber, textList } from './option-values.ts';
import type { ServeOptions } from './serve.ts';
import type { ViewOptions } from './view.ts';

const FILES = 'a plan (JSON, text or plan file), or two states, before and after; "-" is standard input';

const EXAMPLES = `
Examples:
  plansift tfplan                              open a plan in the browser
  plansift before.tfstate after.tfstate        compare two states
  terraform show -json tfplan | plansift -     the same from a pipe
  plansift check plan.json --fail-on real      print a report, and fail unless it is all noise`;

const CHECK_EXAMPLES = `
Exit codes: 0 done, 1 the input or the call is wrong, 2 --fail-on tripped.

Examples:
  terraform show -json tfplan | plansift check
  plansift check plan.json .terraform.lock.hcl --fail-on destroy,alert
  plansift check plan.json --format markdown --base-url https://plansift.example.com
  plansift check before.tfstate after.tfstate --format html > report.html`;

const SERVE_EXAMPLES = `
Examples:
  plansift serve --host 0.0.0.0 --store /var/lib/plansift
  plansift serve --store s3://bucket/links     with AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY set`;

const rulesOption = () => new Option('--rules <file>', "your team's rules, in YAML");
const baseUrlOption = (purpose: string) =>
  new Option('--base-url <url>', purpose).env('PLANSIFT_BASE_URL').argParser(appUrl);

/** The other commands load their code when called, so that `check` doesn't pay for it. */
export function createProgram(): Command {
  const program = new Command('plansift')
    .description(`${description}.\nWith no command, opens the app in your browser. Nothing leaves this machine.`)
    .version(version)
    .enablePositionalOptions()
    .helpCommand(true)
    .showHelpAfterError('Add --help for usage.')
    .argument('[files...]', FILES)
    .addOption(rulesOption())
    .option('--port <number>', `the port on loopback (default: ${PORT}, or a free one)`, portNumber)
    .option('--no-open', 'print the address without starting a browser')
    .addHelpText('after', EXAMPLES)
    .action(async (files: string[], options: ViewOptions) => (await import('./view.ts')).view(files, options));
  addCheck(program);
  addServe(program);
  program
    .command('revoke')
    .description('delete a short link that you made')
    .argument('<link>')
    .argument('<token>', 'printed when the link was made')
    .action(async (link: string, token: string) => (await import('./share.ts')).revoke(link, token));
  return program;
}

function addCheck(program: Command): void {
  program
    .command('check')
    .description('print a report, for a terminal or CI')
    .argument('[files...]', `${FILES}. Add a lock file or a provider schema for better answers`)
    .addOption(
      new Option('--format <format>', 'what to print')
        .choices(['text', 'markdown', 'json', 'html', 'link'])
        .default('text'),
    )
    .option(
      '--fail-on <gates>',
      'exit 2 on any of: real, destroy, alert (comma-separated); an incomplete input trips each',
      gateList,
    )
    .addOption(rulesOption())
    .option('--all', 'in text, explain noise too and shorten no list')
    .option('--mask <text>', 'mask this text too, wherever it is (repeatable)', textList)
    .addOption(
      new Option('--context <lines>', 'how much of each resource a link or HTML file holds')
        .choices(['changes', 'full'])
        .default('changes'),
    )
    .addOption(baseUrlOption("your team's plansift, for links; Markdown then ends with one"))
    .option('--short', 'upload the report, encrypted, to --base-url and make a short link')
    .option('--days <number>', "how long a short link lasts (default: the server's most)", dayCount)
    .addHelpText('after', CHECK_EXAMPLES)
    .action(async (files: string[], options: CheckOptions, command: Command) => {
      if (options.short && !(options.baseUrl && ['link', 'markdown'].includes(options.format))) {
        command.error('error: --short needs --base-url, and --format link or markdown');
      }
      if (options.days && !options.short) command.error('error: --days needs --short');
      return check(files, options);
    });
}

function addServe(program: Command): void {
  program
    .command('serve')
    .description('host the app and short links for a team')
    .option('--port <number>', 'the port to listen on', portNumber, PORT)
    .option('--host <address>', 'the address to listen on', LOOPBACK)
    .option(
      '--store <place>',
      'a folder or s3://BUCKET/PREFIX for short links (default: ~/.local/share/plansift/links)',
    )
    .option('--no-store', 'serve the app without short links')
    .option('--max-days <number>', 'the longest that a link lasts', dayCount, 30)
    .option('--max-link-mb <number>', 'the size of one link', positiveNumber, 10)
    .option('--max-store-mb <number>', 'the size of all links together', positiveNumber, 1000)
    .option('--rate-limit <number>', 'new links a minute from one address', positiveNumber, 60)
    .option('--trust-proxy', "take the client's address from X-Forwarded-For")
    .addOption(baseUrlOption('the public address, where a proxy forwards to loopback'))
    .addHelpText('after', SERVE_EXAMPLES)
    .action(async (options: ServeOptions) => (await import('./serve.ts')).serve(options));
}
