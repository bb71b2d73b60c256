import { networkInterfaces } from 'node:os';

const listensEverywhere = (host: string | undefined) =>
  host === undefined || host === '0.0.0.0' || host === '::';
const isLoopback = (host: string) => host === 'localhost' || host === '::1' || host.startsWith('127.');
const urlOf = (host: string, port: number) => `http://${host.includes(':') ? `[${host}]` : host}:${port}`;

/** Home networks come first: the other private ranges are more often a VPN's or a container bridge's. */
function networkAddress(): string | undefined {
  const addresses = Object.values(networkInterfaces())
    .flatMap((each) => each ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
  return addresses.find((address) => address.startsWith('192.168.')) ?? addresses[0];
}

/** Where a server on this host and port is found from this machine, and from others. */
export function addressesOf(
  host: string | undefined,
  port: number,
): { local: string; network: string | null } {
  if (host !== undefined && !listensEverywhere(host)) {
    return { local: urlOf(host, port), network: isLoopback(host) ? null : urlOf(host, port) };
  }
  const address = networkAddress();
  return { local: urlOf('localhost', port), network: address ? urlOf(address, port) : null };
}
