import * as z from 'zod';
import { commitLineSchema, lastLineSchema, pictureLineSchema } from '../packed-lines/lines';

/** After its head come every commit in order, and every picture in chunks. */
export const CAMPAIGN = { format: 'volya-campaign', version: 1 };

export const campaignLineSchema = z.compile(
  z.discriminatedUnion('type', [commitLineSchema, pictureLineSchema, lastLineSchema]),
);
export type CampaignLine = z.infer<typeof campaignLineSchema>;
