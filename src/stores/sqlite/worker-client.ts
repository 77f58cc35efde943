import { once } from 'node:events';
import { createRequire } from 'node:module';
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from 'node:worker_threads';

/** A worker's answer to the request with this id. */
export interface Answer<Value = unknown> {
  id: number;
  value?: Value;
  error?: { name: string; message: string };
}

export interface Question<Request> {
  id: number;
  request: Request;
}

/** What a worker starts with. Questions come on `port`, where it answers; null tells it to close. */
export interface ThreadData<Options> {
  options: Options;
  port: MessagePort;
}

export const describeError = (error: unknown): NonNullable<Answer['error']> => {
  const { name, message, code } = error as Error & { code?: string };
  return { name: code ?? name, message };
};

/** A worker thread that answers requests, several to a message. If it dies, they fail, and the next starts another. */
export class Thread<Request, Value = void> {
  private readonly script: string;
  private readonly options: unknown;
  private readonly waiting = new Map<number, { resolve(value: Value): void; reject(error: Error): void }>();
  private running: { worker: Worker; port: MessagePort } | undefined;
  private lastId = 0;
  private stopped = false;

  /** `module` is a path under src/, without its ending. A worker always runs the built file. */
  constructor(module: string, options: unknown) {
    this.script = createRequire(import.meta.url).resolve(`#built/${module}`);
    this.options = options;
    this.start();
  }

  ask(request: Request): Promise<Value> {
    if (this.stopped) return Promise.reject(new Error('The store is closed.'));
    const id = ++this.lastId;
    (this.running ?? this.start()).port.postMessage({ id, request } satisfies Question<Request>);
    return new Promise((resolve, reject) => this.waiting.set(id, { resolve, reject }));
  }

  /** Lets the worker finish what it was asked, and close its files. */
  async stop(): Promise<void> {
    this.stopped = true;
    this.running?.port.postMessage(null);
    if (this.running) await once(this.running.worker, 'exit');
  }

  private settle(answers: Answer<Value>[]): void {
    for (const { id, value, error } of answers) {
      const waiter = this.waiting.get(id);
      this.waiting.delete(id);
      if (error) waiter?.reject(Object.assign(new Error(), error));
      else waiter?.resolve(value as Value);
    }
  }

  private start(): { worker: Worker; port: MessagePort } {
    const { port1: port, port2 } = new MessageChannel();
    const workerData: ThreadData<unknown> = { options: this.options, port: port2 };
    const worker = new Worker(this.script, { workerData, transferList: [port2], execArgv: [] });
    let cause = new Error('A worker thread ended.');
    port.on('message', (answers) => this.settle(answers));
    worker.on('error', (error) => {
      cause = error;
    });
    worker.on('exit', () => {
      for (let got = receiveMessageOnPort(port); got; got = receiveMessageOnPort(port)) this.settle(got.message);
      port.close();
      this.running = undefined;
      for (const { reject } of this.waiting.values()) reject(cause);
      this.waiting.clear();
    });
    this.running = { worker, port };
    return this.running;
  }
}
