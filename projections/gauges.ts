import { keyOf } from '../src/domain/text.ts';
import type { Folds } from './swarm.ts';
import { Table } from './table.ts';

/** The latest value of a gauge for one subject. */
export interface Reading {
  id: string;
  name: string;
  subject: string | null;
  value: number;
  at: number;
}

export const gaugeTable = () => new Table({ name: (reading: Reading) => reading.name });

interface GaugeState {
  gauges: ReturnType<typeof gaugeTable>;
}

export const readingId = (gauge: string, subject: string | null): string => keyOf(gauge, subject ?? '');

export const gaugeFolds: Folds<GaugeState> = {
  GaugeReported({ gauges }, { data: { gauge, subject, value }, at }) {
    const id = readingId(gauge, subject);
    if (value === null) gauges.remove(gauges.get(id));
    else gauges.add({ id, name: gauge, subject, value, at });
  },
};
