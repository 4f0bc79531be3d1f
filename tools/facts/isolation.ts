import { spawnSync } from 'node:child_process';
import { networkInterfaces } from 'node:os';

const MARK = 'PLANSIFT_FACTS_ISOLATED';

/** Returns only in a network namespace that has nothing but loopback. Elsewhere, runs this command again in one. */
export function enterLoopbackOnly(): void {
  if (process.env[MARK]) {
    const addresses = Object.values(networkInterfaces()).flat();
    if (addresses.every((address) => address?.internal)) return;
    throw new Error(`${MARK} is set, but there is a network. Providers are run only without one.`);
  }
  const asRoot = process.getuid?.() === 0 ? [] : ['--map-root-user'];
  const again = [process.execPath, ...process.execArgv, ...process.argv.slice(1)];
  const { status, error } = spawnSync(
    'unshare',
    ['--net', ...asRoot, 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh', ...again],
    {
      env: { PATH: process.env.PATH, [MARK]: '1' },
      stdio: 'inherit',
    },
  );
  if (error) throw new Error('Probing a provider needs Linux, with `unshare` and `ip`.', { cause: error });
  process.exit(status ?? 1);
}
