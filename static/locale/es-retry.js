// Made by `python manage.py translations`.
Object.assign(globalThis.catalog.texts, {
"Play from here": "Jugar desde aquí",
"You play on against a bot, and the cards that you could not see are dealt anew. It is unrated, earns nothing, and is in no public list.": "Sigues jugando contra un bot, y las cartas que no podías ver se reparten de nuevo. No es puntuada, no da nada y no sale en ninguna lista pública.",
"Try it again": "Reintentar",
"The bot’s strength": "La fuerza del bot",
"The unseen cards are dealt anew.": "Se reparten de nuevo las cartas ocultas.",
"This retry goes on from a move of an earlier match. There, the cards that you could not see were shuffled again, from a new secret seed. The commitment is that seed’s SHA-256, so the seed cannot be changed unnoticed.": "Este reintento sigue desde una jugada de una partida anterior. Ahí, las cartas que no podías ver se barajaron otra vez, con una nueva semilla secreta. El compromiso es el SHA-256 de esa semilla, así que no se puede cambiar sin que se note.",
"A retry is unrated, and earns nothing.": "Un reintento no puntúa ni da nada.",
"Back to the review": "Volver al análisis",
"Back to the replay": "Ir a la repetición"
});
