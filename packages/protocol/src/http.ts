import { idSchema, type Label, labelSchema, nameSchema } from '@volya/rules/core';
import * as z from 'zod';
import { langSchema, roleSchema, type Viewer } from './common';
import { LIMITS } from './limits';

const secret = z.string().max(200);

export const newRoomSchema = z
  .object({
    name: nameSchema.optional(),
    game: idSchema.optional(),
    /** A game's file, in place of `game`. */
    definition: z.unknown().optional(),
    nickname: nameSchema,
    sample: z.boolean().default(false),
    /** Of the sample's texts. */
    lang: langSchema,
  })
  .refine(({ name, sample }) => sample || name !== undefined, { path: ['name'], message: 'is needed' })
  .refine(({ game, definition }) => (game === undefined) !== (definition === undefined), {
    path: ['game'],
    message: 'give either this or a definition',
  });
export type NewRoom = z.input<typeof newRoomSchema>;

const invitesSchema = z.strictObject({ player: secret, spectator: secret });
export type Invites = z.infer<typeof invitesSchema>;

export const foundedRoomSchema = z.strictObject({ roomId: idSchema, token: secret, invites: invitesSchema });
export type FoundedRoom = z.infer<typeof foundedRoomSchema>;

/** The token is the founder's. `gms` are all who could be the one importing. */
export type ImportedRoom = FoundedRoom & { gms: { id: string; name: string }[] };

export const freshTokenSchema = z.object({
  token: z
    .string()
    .regex(/^[\w-]{32,200}$/)
    .optional(),
  /** Sends the new link, as a notice, to the devices that are about to be signed out. */
  tell: z.boolean().default(false),
});

const inviteLinksSchema = z.strictObject({
  invites: invitesSchema,
  /** `PUBLIC_URL` when it is set, or the tunnel's address. */
  publicUrl: z.string().nullable(),
  /** The address of this server for other devices, for a GM who opened it as localhost. */
  networkUrl: z.string().nullable(),
  /** The server has a tunnel, so `publicUrl` may come or change. */
  shared: z.literal(true).optional(),
});
export type InviteLinks = z.infer<typeof inviteLinksSchema>;

export const joinSchema = z.object({ invite: secret, nickname: z.string().max(200).nullish() });

const seatSchema = z.strictObject({ token: secret, role: roleSchema, memberId: idSchema.nullable() });
export type Seat = z.infer<typeof seatSchema>;

/** What an invite leads to, for the page to show before anyone joins. */
const invitationSchema = z.strictObject({
  role: roleSchema,
  name: labelSchema,
  game: idSchema,
  /** For a game that its GM can change. */
  gameName: labelSchema.optional(),
});
export type Invitation = z.infer<typeof invitationSchema>;

export const entryIdsSchema = z.object({
  ids: z
    .string()
    .transform((ids) => ids.split(',').filter(Boolean))
    .pipe(z.array(idSchema).max(LIMITS.logPage)),
});

/** Whom a token seats, and where. */
export type SeatDetails = Viewer & { nickname: string | null; founder: boolean } & Omit<Invitation, 'role'> &
  Omit<InviteLinks, 'invites'>;

export interface UnclaimedSeats {
  /** The members for whom no link has been made on this server, as after an import. */
  unclaimed: string[];
  /** Those, and the members whose link nobody has opened yet. */
  unopened: string[];
  /** While the server has a tunnel: those who last came by an address that it no longer has. */
  moved?: string[];
  /** For each of those, the `key` that came with their latest token. */
  keys: Record<string, string | null>;
}

/** A seat that a browser's cookies hold. `seat` is the member's id, or `spectator`. */
export interface KeptSeat {
  roomId: string;
  seat: string;
  token: string;
}

export interface Filling {
  used: number;
  limit: number;
}

/** What a room stores, in bytes. */
export interface Usage {
  history: Filling;
  pictures: Filling;
  contents: Filling;
  /** Who wrote the history, the largest share first. `name` is null for someone who has been removed. */
  members: { id: string; name: string | null; bytes: number }[];
}

export const gameListQuerySchema = z.object({ lang: langSchema });

export interface GameList {
  games: { id: string; name: string }[];
}

export interface ServerDetails {
  needsPassword: boolean;
  /** The caller has come through the tunnel, and so cannot open a room. */
  guestsOnly: boolean;
  /** The VAPID public key. */
  pushKey: string;
  /** Changes whenever the pages do. */
  build: string;
}

export const pageSearchSchema = z.object({ q: z.string().max(LIMITS.searchLength) });

export interface FoundPage {
  id: string;
  kind: 'page' | 'scene';
  title: Label;
  /** Some of the text around the first word found. */
  excerpt: string;
}
