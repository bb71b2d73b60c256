import { momentIdSchema, reportQuerySchema, spanQuerySchema, THE_PUBLIC, type Viewer } from '@volya/protocol';
import { parseOrRefuse, refuse } from '@volya/rules/core';
import type { FastifyInstance } from 'fastify';
import { OUTLINE } from '../commits/commit';
import { momentOf, timelineOf } from '../history/replay';
import { reportOf } from '../history/report';
import { outlineOf, type Span, spanOf } from '../history/spans';
import { summaryOf } from '../history/summary';
import type { LiveRoom } from '../rooms/live-room';
import type { Services } from '../services';
import { sendDownload } from './download';
import { sendJson } from './json-stream';
import { asSeated, type RoomRoute } from './seated';
import { whileWanted } from './while-wanted';

export function historyRoutes(app: FastifyInstance, services: Services): void {
  const { store, database, progress } = services;

  function spanRoute(
    path: string,
    answer: (room: LiveRoom, viewer: Viewer, span: Span, wanted: AbortSignal) => object | Promise<object>,
  ): void {
    app.get<RoomRoute>(`/api/rooms/:roomId/${path}`, (request, reply) =>
      asSeated(services, request, reply, async (room, viewer) =>
        sendJson(
          reply,
          await answer(
            room,
            viewer,
            await spanOf(room.log, viewer, parseOrRefuse(spanQuerySchema, request.query).span),
            whileWanted(reply),
          ),
        ),
      ),
    );
  }

  // A campaign has too many rounds to list, so they come one fight at a time.
  spanRoute('contents', ({ log }, viewer, span) => {
    const level = span.opening?.kind === 'fightStarted' ? OUTLINE.round : OUTLINE.chapter;
    async function* entries() {
      for await (const { entry } of outlineOf(log, viewer, span, level)) yield entry;
    }
    return { entries: entries() };
  });
  spanRoute('moments', ({ log }, viewer, span) => ({ moments: timelineOf(log, viewer, span) }));
  spanRoute('summary', (room, viewer, span, wanted) => summaryOf(store, room, viewer, span, wanted));

  app.get<RoomRoute<'momentId'>>('/api/rooms/:roomId/moments/:momentId', (request, reply) =>
    asSeated(services, request, reply, async (room, viewer) =>
      sendJson(
        reply,
        await momentOf(room, viewer, parseOrRefuse(momentIdSchema, request.params.momentId)),
        3,
      ),
    ),
  );

  app.get<RoomRoute>('/api/rooms/:roomId/report', async (request, reply) => {
    const report = await asSeated(services, request, reply, async (room, caller) => {
      const { secrets, ...query } = parseOrRefuse(reportQuerySchema, request.query);
      const isGm = caller.role === 'gm';
      if (secrets && !isGm) refuse('gmOnly');
      const viewer = secrets ? caller : THE_PUBLIC;
      // The share counts secret commits too, so only the GM is told it.
      const onProgress = isGm ? progress.track(request, reply) : () => {};
      return reportOf(database.db, room, {
        ...query,
        viewer,
        onProgress,
        span: await spanOf(room.log, viewer, query.span),
      });
    });
    return sendDownload(reply, report);
  });
}
