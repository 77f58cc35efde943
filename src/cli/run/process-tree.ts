import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { exists } from '../../client/parent.ts';
import { warn } from '../terminal.ts';

export interface Exit {
  /** As a shell reports it: 128 plus the signal's number, for a process that a signal ended. */
  exitCode: number;
  signal?: NodeJS.Signals;
}

const POLL_MS = 25;
const WINDOWS = process.platform === 'win32';

/** Reads a group's id, waits for its input to close, which happens when we die, even of SIGKILL, and ends the group. */
const GUARD = 'read group || exit; read _; kill -TERM "-$group" && sleep "$1" && kill -KILL "-$group"';

function startGuard(graceMs: number): ChildProcess {
  const words = ['-c', GUARD, 'warroom-guard', String(Math.ceil(graceMs / 1000))];
  const guard = spawn('/bin/sh', words, { detached: true, stdio: ['pipe', 'ignore', 'ignore'] });
  guard.on('error', () => warn('There is no /bin/sh, so the command would outlive a SIGKILL of warroom run.'));
  guard.stdin?.on('error', () => {});
  return guard;
}

/** A command and all that it starts, as one process group. */
export class ProcessTree {
  readonly exited: Promise<Exit>;
  readonly #pid: number;
  readonly #graceMs: number;
  readonly #guard: ChildProcess | undefined;

  private constructor(child: ChildProcess, guard: ChildProcess | undefined, graceMs: number) {
    this.#pid = child.pid as number;
    this.#graceMs = graceMs;
    this.exited = once(child, 'exit').then(([code, signal]) => (signal ? exitBySignal(signal) : { exitCode: code }));
    this.#guard = guard;
  }

  static async start([file = '', ...words]: string[], env: NodeJS.ProcessEnv, graceMs: number): Promise<ProcessTree> {
    // The guard comes first: starting it takes milliseconds, in which the command would have none.
    const guard = WINDOWS ? undefined : startGuard(graceMs);
    try {
      const child = spawn(file, words, { env, stdio: 'inherit', detached: !WINDOWS });
      if (child.pid !== undefined) guard?.stdin?.write(`${child.pid}\n`);
      await once(child, 'spawn');
      return new ProcessTree(child, guard, graceMs);
    } catch (error) {
      guard?.kill('SIGKILL');
      throw error;
    }
  }

  signal(signal: NodeJS.Signals): void {
    if (WINDOWS) {
      spawn('taskkill', ['/pid', String(this.#pid), '/t', '/f'], { stdio: 'ignore' });
      return;
    }
    try {
      process.kill(-this.#pid, signal);
    } catch {
      // The group is empty already.
    }
  }

  /** Asks every process to end, and kills those that are left after the grace period. */
  async end(): Promise<Exit> {
    this.signal('SIGTERM');
    const deadline = performance.now() + this.#graceMs;
    while (exists(WINDOWS ? this.#pid : -this.#pid) && performance.now() < deadline) await sleep(POLL_MS);
    this.signal('SIGKILL');
    this.#guard?.kill('SIGKILL');
    return this.exited;
  }
}

export function exitBySignal(signal: NodeJS.Signals): Exit {
  return { exitCode: 128 + constants.signals[signal], signal };
}
