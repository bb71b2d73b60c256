ALTER TABLE "commits" ADD COLUMN "revises" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "seats" ADD COLUMN "key" text;