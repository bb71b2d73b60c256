CREATE TABLE "commits" (
	"room_id" text NOT NULL,
	"seq" integer NOT NULL,
	"member_id" text NOT NULL,
	"command_id" text NOT NULL,
	"at" bigint NOT NULL,
	"version" smallint NOT NULL,
	"events" text,
	"entries" text,
	"entry_ids" text[],
	CONSTRAINT "commits_room_id_seq_pk" PRIMARY KEY("room_id","seq")
);
--> statement-breakpoint
CREATE TABLE "invites" (
	"room_id" text NOT NULL,
	"role" text NOT NULL,
	"code" text NOT NULL,
	CONSTRAINT "invites_room_id_role_pk" PRIMARY KEY("room_id","role")
);
--> statement-breakpoint
CREATE TABLE "rooms" (
	"id" text PRIMARY KEY NOT NULL,
	"game" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "seats" (
	"token_hash" text PRIMARY KEY NOT NULL,
	"room_id" text NOT NULL,
	"member_id" text
);
--> statement-breakpoint
CREATE TABLE "snapshots" (
	"room_id" text NOT NULL,
	"seq" integer NOT NULL,
	"version" smallint NOT NULL,
	"state" text NOT NULL,
	CONSTRAINT "snapshots_room_id_seq_pk" PRIMARY KEY("room_id","seq")
);
--> statement-breakpoint
ALTER TABLE "commits" ADD CONSTRAINT "commits_room_id_rooms_id_fk" FOREIGN KEY ("room_id") REFERENCES "public"."rooms"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invites" ADD CONSTRAINT "invites_room_id_rooms_id_fk" FOREIGN KEY ("room_id") REFERENCES "public"."rooms"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "seats" ADD CONSTRAINT "seats_room_id_rooms_id_fk" FOREIGN KEY ("room_id") REFERENCES "public"."rooms"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "snapshots" ADD CONSTRAINT "snapshots_room_id_rooms_id_fk" FOREIGN KEY ("room_id") REFERENCES "public"."rooms"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "commits_command" ON "commits" USING btree ("room_id","member_id","command_id");--> statement-breakpoint
CREATE INDEX "commits_entry_ids" ON "commits" USING gin ("entry_ids") WITH (fastupdate=off);--> statement-breakpoint
CREATE INDEX "seats_room" ON "seats" USING btree ("room_id");