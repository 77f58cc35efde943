import { readFileSync } from 'node:fs';
import { readCharter } from '../domain/charter/read.ts';
import type { Host } from '../engine/host.ts';
import type { Credential } from '../engine/swarm.ts';
import { describeFault } from '../rules/charter/charter.ts';

export interface CharterFile {
  text: string;
  /** The name of the swarm that it charters. */
  swarm: string;
}

/** The text of a charter file that has no faults. Otherwise this throws, with every fault. */
export function readCharterFile(path: string): CharterFile {
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') {
      throw new Error(`There is no file ${path}. \`warroom init\` writes a charter to start from.`);
    }
    throw new Error(
      error instanceof TypeError
        ? `${path} is not UTF-8. Save it as UTF-8.`
        : `Cannot read the charter: ${(error as Error).message}`,
    );
  }
  const { charter, faults } = readCharter(text);
  if (!charter) {
    const lines = faults.map((fault) => `  ${describeFault(fault)}`);
    throw new Error([`${path} is not a usable charter:`, ...lines].join('\n'));
  }
  return { text, swarm: charter.settings.swarm };
}

/** Makes a charter's swarm, or brings it up to date. Returns the tokens of the members that are new. */
export async function installCharter(host: Host, { text, swarm: name }: CharterFile): Promise<Credential[]> {
  const { swarm, answer } = host.callAsAdmin(host.swarm(name) ? 'charterApply' : 'swarmCreate', { charter: text });
  if (answer.reply.refusal) throw new Error(answer.reply.refusal.message);
  await swarm.saved();
  return answer.credentials;
}
