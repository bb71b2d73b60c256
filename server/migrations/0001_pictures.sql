CREATE TABLE "picture_chunks" (
	"room_id" text NOT NULL,
	"picture_id" text NOT NULL,
	"place" integer NOT NULL,
	"bytes" "bytea" NOT NULL,
	CONSTRAINT "picture_chunks_room_id_picture_id_place_pk" PRIMARY KEY("room_id","picture_id","place")
);
--> statement-breakpoint
ALTER TABLE "picture_chunks" ADD CONSTRAINT "picture_chunks_room_id_rooms_id_fk" FOREIGN KEY ("room_id") REFERENCES "public"."rooms"("id") ON DELETE cascade ON UPDATE no action;