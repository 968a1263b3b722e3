import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { AwsClient } from 'aws4fetch';
import { freePort } from './loopback.ts';

/** SeaweedFS, if it is on PATH. */
export const WEED = (process.env.PATH ?? '')
  .split(delimiter)
  .map((folder) => join(folder, 'weed'))
  .find((path) => existsSync(path));

const credentials = { accessKeyId: 'portal', secretAccessKey: 'not-a-real-secret' };

/** An S3 server on loopback with one bucket. It can be stopped, and started again on the same data. */
export async function startSeaweed(folder: string) {
  const config = join(folder, 's3.json');
  const keys = { accessKey: credentials.accessKeyId, secretKey: credentials.secretAccessKey };
  const identity = { name: 'portal', credentials: [keys], actions: ['Admin', 'Read', 'Write'] };
  writeFileSync(config, JSON.stringify({ identities: [identity] }));
  const port = await freePort();
  const flags = [
    `-dir=${folder}`,
    '-ip=127.0.0.1',
    '-ip.bind=127.0.0.1',
    '-s3',
    `-s3.port=${port}`,
  ];
  for (const part of ['master', 'volume', 'filer']) flags.push(`-${part}.port=${await freePort()}`);
  for (const part of ['master', 'volume', 'filer', 's3'])
    flags.push(`-${part}.port.grpc=${await freePort()}`);
  flags.push(`-s3.config=${config}`, '-master.volumeSizeLimitMB=64', '-volume.max=20');
  flags.push(
    '-volume.minFreeSpace=0',
    '-s3.port.iceberg=0',
    '-master.telemetry=false',
    '-master.peers=none',
  );

  const url = `http://127.0.0.1:${port}/portal`;
  const client = new AwsClient({ ...credentials, service: 's3', retries: 0 });
  const put = (address: string, body?: string) =>
    client.fetch(address, { method: 'PUT', body, signal: AbortSignal.timeout(5000) }).then(
      ({ ok }) => ok,
      () => false,
    );
  let child: ReturnType<typeof spawn> | undefined;

  async function start(retries = 2): Promise<void> {
    let log = '';
    child = spawn(WEED!, ['server', ...flags], {
      cwd: folder,
      stdio: ['ignore', 'ignore', 'pipe'],
    });
    child.stderr!.on('data', (text) => (log = (log + text).slice(-20_000)));
    for (let round = 0; round < 300 && child.exitCode === null; round += 1) {
      await put(url);
      if (await put(`${url}/ready`, 'yes')) return;
      await sleep(300);
    }
    if (child.exitCode !== null && retries > 0) return start(retries - 1);
    await stop();
    throw new Error(`SeaweedFS did not start:\n${log}`);
  }

  async function stop(signal: NodeJS.Signals = 'SIGKILL') {
    if (child?.exitCode !== null || child.signalCode) return;
    child.kill(signal);
    await once(child, 'exit');
  }

  await start();
  const settings = {
    S3_URL: url,
    S3_ACCESS_KEY_ID: credentials.accessKeyId,
    S3_SECRET_ACCESS_KEY: credentials.secretAccessKey,
  };
  return { settings, start, stop };
}
