import { type Invitation, type InviteLinks, joinSchema, type Seat } from '@volya/protocol';
import { admit, roomRecord } from '@volya/room';
import { nameSchema, parseOrRefuse, refuse } from '@volya/rules/core';
import type { FastifyInstance } from 'fastify';
import { addressesOf } from '../addresses';
import { newId } from '../random';
import { invitesOf, issueToken, roleOfInvite } from '../seats/seats';
import type { Services } from '../services';
import { asGm, type RoomRoute } from './seated';

export function seatRoutes(app: FastifyInstance, services: Services): void {
  const { settings, registry } = services;
  const { db } = services.database;

  async function seatPlayer(roomId: string, typedName: string | null | undefined): Promise<string> {
    const nickname = parseOrRefuse(nameSchema, typedName?.trim() || refuse('nicknameNeeded'));
    const memberId = newId();
    // The token comes first: one with no member opens nothing, while a member with no token would haunt the room.
    const token = await issueToken(db, roomId, memberId);
    await registry.use(roomId, (room) =>
      room.submit({
        memberId,
        commandId: newId(),
        decide: (state, context) => admit(state, { memberId, nickname }, context),
      }),
    );
    return token;
  }

  app.post<RoomRoute>('/api/rooms/:roomId/members', async (request, reply): Promise<Seat> => {
    const { roomId } = request.params;
    const { invite, nickname } = parseOrRefuse(joinSchema, request.body);
    const role = await roleOfInvite(db, roomId, invite);
    const token = role === 'player' ? await seatPlayer(roomId, nickname) : await issueToken(db, roomId, null);
    reply.status(201);
    return { token, role };
  });

  // A POST, since the invite is a secret and may not ride in the address.
  app.post<RoomRoute>('/api/rooms/:roomId/invitation', async (request): Promise<Invitation> => {
    const { roomId } = request.params;
    const role = await roleOfInvite(db, roomId, parseOrRefuse(joinSchema, request.body).invite);
    return registry.use(roomId, ({ state }) => ({ role, name: roomRecord(state).name, game: state.game.id }));
  });

  app.get<RoomRoute>('/api/rooms/:roomId/invites', (request) =>
    asGm(
      services,
      request,
      async (room): Promise<InviteLinks> => ({
        invites: await invitesOf(db, room.id),
        publicUrl: settings.publicUrl ?? null,
        networkUrl: addressesOf(settings.host, request.socket.localPort ?? settings.port).network,
      }),
    ),
  );
}
