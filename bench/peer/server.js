// boardgame.io on loopback, in memory or on DATABASE_URL.
const { PostgresStore } = require("bgio-postgres");
const { Server } = require("boardgame.io/server");
const { cards } = require("./game.js");

const { DATABASE_URL, PORT } = process.env;
const db = DATABASE_URL ? new PostgresStore(DATABASE_URL, { logging: false }) : undefined;

Server({ games: [cards], db, origins: false })
  .run({ port: { host: "127.0.0.1", port: Number(PORT) } })
  .then(() => console.log("ready"));
