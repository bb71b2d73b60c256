import { Decoder, type Packet } from 'socket.io-parser';

/** Socket.IO's own wire format, without its search of every message for binary data, of which the server sends none. */
class Encoder {
  encode({ type, nsp, id, data }: Packet): string[] {
    const namespace = nsp && nsp !== '/' ? `${nsp},` : '';
    return [`${type}${namespace}${id ?? ''}${data === undefined ? '' : JSON.stringify(data)}`];
  }
}

export const parser = { Encoder, Decoder };
