import type { Command } from 'commander';
import type { Outline } from '../../rules/charter/outline.ts';
import { examples, withJson } from '../options.ts';
import { print, safeLine, table } from '../terminal.ts';

const DEEPEST_INDENT = 12;

function describe({ swarm, members, notes }: Outline, file: string): string {
  const rows = members.flatMap(({ name, role, depth, may }) =>
    may.map(({ verb, whom }, index) => [
      index === 0 ? '  '.repeat(Math.min(depth, DEEPEST_INDENT)) + name : '',
      index === 0 ? role : '',
      verb,
      whom,
    ]),
  );
  return [
    safeLine(`${file} is a valid charter for the swarm ${swarm}.`),
    '',
    table([['MEMBER', 'ROLE', 'MAY', 'WHOM'], ...rows]),
    '',
    ...notes.map(safeLine),
  ].join('\n');
}

async function check(file: string, flags: { json?: boolean }): Promise<void> {
  const { readCharterFile } = await import('../../server/charter-file.ts');
  const { outlineOf } = await import('../../rules/charter/outline.ts');
  const outline = outlineOf(readCharterFile(file).text);
  await print(flags, outline, () => describe(outline, file));
}

export function register(program: Command): void {
  withJson(program.command('check'))
    .description('check a charter, and show who may do what to whom')
    .argument('[file]', 'the charter', 'charter.yaml')
    .addHelpText('after', examples('warroom check charter.yaml'))
    .action(check);
}
