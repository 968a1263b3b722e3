import { cpus, loadavg } from 'node:os';

export const describeMachine = () =>
  `${cpus().length} cores (${cpus()[0]?.model}), load ${loadavg()[0]}, Node ${process.version}`;
