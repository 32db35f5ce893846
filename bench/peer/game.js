// A stand-in for Elemental, with a view of the same shape and size, and far less to work out.
const { INVALID_MOVE } = require("boardgame.io/core");

const ELEMENTS = ["fire", "water", "plant", "light", "shadow", "spirit"];
const DECK = ELEMENTS.flatMap((element) => Array(8).fill(element));
const GRAVEYARD_SIZE = 4;

/** @param {string} element @param {boolean} faceUp */
const card = (element, faceUp) => ({ element, level: 1, face_up: faceUp, resting: false });

/** A player in mid-match, so that the view has its usual size from the first move.
 * @param {string[]} deck */
function deal(deck) {
  return {
    hand: deck.splice(0, 4),
    graveyard: deck.splice(0, GRAVEYARD_SIZE),
    field: [card(deck.pop(), true), null, card(deck.pop(), true), null, card(deck.pop(), false), null],
    essences: [],
    turns_without_attack: 0,
    deck,
  };
}

/** Bury a field card, place one from the hand, and draw. Cards go round, so play never ends.
 * @param {{G: any, playerID: string}} context @param {number} index @param {number} slot */
function play({ G, playerID }, index, slot) {
  const player = G.players[playerID];
  if (!(index in player.hand) || !(slot in player.field)) return INVALID_MOVE;
  const buried = player.field[slot] ? slot : player.field.findIndex(Boolean);
  const { element, face_up } = player.field[buried];
  player.field[buried] = null;
  player.field[slot] = card(player.hand[index], face_up);
  player.hand[index] = player.deck[G.turn_number % player.deck.length];
  player.graveyard[G.turn_number % GRAVEYARD_SIZE] = element;
  G.turn_number += 1;
}

/** @param {{G: any, playerID: string | null}} context */
function playerView({ G, playerID }) {
  const players = G.players.map((player, seat) => {
    const own = String(seat) === playerID;
    return {
      hand: own ? player.hand : null,
      hand_count: player.hand.length,
      deck_count: player.deck.length,
      graveyard: player.graveyard,
      essences: player.essences,
      turns_without_attack: player.turns_without_attack,
      field: player.field.map((held) => (!held || own || held.face_up ? held : { face_up: false })),
    };
  });
  return { turn_number: G.turn_number, players };
}

exports.cards = {
  name: "cards",
  disableUndo: true,
  setup: ({ random }) => ({
    turn_number: 1,
    players: [deal(random.Shuffle(DECK)), deal(random.Shuffle(DECK))],
  }),
  moves: {
    play: { move: play, client: false },
    resign: { move: ({ events, playerID }) => events.endGame({ loser: playerID }), client: false },
  },
  turn: { minMoves: 1, maxMoves: 1 },
  playerView,
};
