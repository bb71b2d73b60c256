CREATE TABLE "commits" (
	"room_id" text NOT NULL,
	"seq" integer NOT NULL,
	"member_id" text NOT NULL,
	"command_id" text NOT NULL,
	"at" bigint NOT NULL,
	"version" smallint NOT NULL,
	"events" text,
	"entries" text,
	"entry_keys" integer[],
	"outline" smallint,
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
CREATE TABLE "picture_chunks" (
	"room_id" text NOT NULL,
	"picture_id" text NOT NULL,
	"place" integer NOT NULL,
	"bytes" "bytea" NOT NULL,
	CONSTRAINT "picture_chunks_room_id_picture_id_place_pk" PRIMARY KEY("room_id","picture_id","place")
);
--> statement-breakpoint
CREATE TABLE "rooms" (
	"id" text PRIMARY KEY NOT NULL,
	"game" text NOT NULL,
	"created_at" timestamp with time zone DEFAULT now() NOT NULL,
	"hidden_at" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "seats" (
	"token_hash" text PRIMARY KEY NOT NULL,
	"room_id" text NOT NULL,
	"member_id" text,
	"key" text
);
--> statement-breakpoint
CREATE TABLE "snapshots" (
	"room_id" text NOT NULL,
	"seq" integer NOT NULL,
	"version" smallint NOT NULL,
	"state" text NOT NULL,
	"bytes" bigint NOT NULL,
	CONSTRAINT "snapshots_room_id_seq_pk" PRIMARY KEY("room_id","seq")
);
--> statement-breakpoint
ALTER TABLE "commits" ADD CONSTRAINT "commits_room_id_rooms_id_fk" FOREIGN KEY ("room_id") REFERENCES "public"."rooms"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invites" ADD CONSTRAINT "invites_room_id_rooms_id_fk" FOREIGN KEY ("room_id") REFERENCES "public"."rooms"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "picture_chunks" ADD CONSTRAINT "picture_chunks_room_id_rooms_id_fk" FOREIGN KEY ("room_id") REFERENCES "public"."rooms"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "seats" ADD CONSTRAINT "seats_room_id_rooms_id_fk" FOREIGN KEY ("room_id") REFERENCES "public"."rooms"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "snapshots" ADD CONSTRAINT "snapshots_room_id_rooms_id_fk" FOREIGN KEY ("room_id") REFERENCES "public"."rooms"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "commits_command" ON "commits" USING btree ("room_id","member_id","command_id");--> statement-breakpoint
CREATE INDEX "commits_entry_keys" ON "commits" USING gin ("entry_keys") WITH (fastupdate=off);--> statement-breakpoint
CREATE INDEX "commits_outline" ON "commits" USING btree ("room_id","seq") WHERE outline is not null;--> statement-breakpoint
CREATE INDEX "seats_room" ON "seats" USING btree ("room_id");