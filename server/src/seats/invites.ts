import type { Invites } from '@volya/protocol';
import { refuse } from '@volya/rules/core';
import { and, eq } from 'drizzle-orm';
import type { Queries } from '../database/database';
import { INVITE_ROLES, invites } from '../database/schema';
import { requireRoom } from '../rooms/stored';
import { isSameSecret, newSecret } from '../secrets';

export async function issueInvites(db: Queries, roomId: string): Promise<Invites> {
  const codes = { player: newSecret(), spectator: newSecret() };
  await db.insert(invites).values([
    { roomId, role: 'player', code: codes.player },
    { roomId, role: 'spectator', code: codes.spectator },
  ]);
  return codes;
}

export async function replaceInvite(db: Queries, roomId: string, role: keyof Invites): Promise<void> {
  await db
    .update(invites)
    .set({ code: newSecret() })
    .where(and(eq(invites.roomId, roomId), eq(invites.role, role)));
}

export async function invitesOf(db: Queries, roomId: string): Promise<Invites> {
  await requireRoom(db, roomId);
  const rows = await db.select().from(invites).where(eq(invites.roomId, roomId));
  const codeFor = (role: keyof Invites) =>
    rows.find((row) => row.role === role)?.code ?? refuse('noSuchRoom');
  return { player: codeFor('player'), spectator: codeFor('spectator') };
}

export async function roleOfInvite(db: Queries, roomId: string, invite: string): Promise<keyof Invites> {
  const codes = await invitesOf(db, roomId);
  return INVITE_ROLES.find((role) => isSameSecret(invite, codes[role])) ?? refuse('badInvite');
}
