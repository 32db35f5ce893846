// Made by `python manage.py translations`.
Object.assign(globalThis.catalog.texts, {
"You have no such set. It may have been deleted.": "No tienes esa colección. Puede que se haya eliminado.",
"Play a friend": "Jugar con un amigo",
"What is wrong?": "¿Cuál es el problema?",
"Send the report": "Enviar la denuncia",
"Version %(number)s": "Versión %(number)s",
"%(count)s card": [
"%(count)s carta",
"%(count)s cartas",
"%(count)s cartas"
],
"Decks of %(size)s": "Mazos de %(size)s",
"By %(name)s": "De %(name)s",
"You have %(limit)s sets, which is the most that you can keep. Delete one to make another.": "Tienes %(limit)s colecciones, que es el máximo que puedes guardar. Elimina una para crear otra.",
"Your sets": "Tus colecciones",
"%(count)s of %(limit)s sets": "%(count)s de %(limit)s colecciones",
"No cards yet": "Aún no tiene cartas",
"%(count)s problem to mend": [
"%(count)s problema por corregir",
"%(count)s problemas por corregir",
"%(count)s problemas por corregir"
],
"Not published yet": "Aún no está publicada",
"It has changes that are not published": "Tiene cambios sin publicar",
"It is ready to play": "Lista para jugar",
"In the gallery": "En la galería",
"The set “%(name)s” is deleted.": "Se ha eliminado la colección «%(name)s».",
"by %(name)s": "de %(name)s",
"%(count)s set": [
"%(count)s colección",
"%(count)s colecciones",
"%(count)s colecciones"
],
"No set in the gallery matches that.": "Ninguna colección de la galería coincide con eso.",
"Nobody has put a set in the gallery yet.": "Nadie ha puesto todavía una colección en la galería.",
"Played %(count)s time": [
"Jugada %(count)s vez",
"Jugada %(count)s veces",
"Jugada %(count)s veces"
],
"A moderator has taken this set down, so nobody can play it. You can still export or delete it.": "Un moderador ha retirado esta colección, así que nadie puede jugar con ella. Todavía puedes exportarla o eliminarla.",
"Its link stops working, and your decks for it are deleted too. Matches that were played with it can still be replayed.": "Su enlace dejará de funcionar y también se eliminarán tus mazos para ella. Las partidas jugadas con ella conservan su repetición.",
"Delete the set": "Eliminar la colección",
"Keep the set": "Conservar la colección",
"The bot’s strength": "La fuerza del bot",
"Report this set": "Denunciar esta colección",
"Moderators see this with a copy of the cards. The author is not told who sent it.": "Los moderadores lo ven con una copia de las cartas. Al autor no se le dice quién lo envió.",
"Sign in to report a set.": "Inicia sesión para denunciar una colección.",
"The link is copied. Send it to your friends.": "Enlace copiado. Envíaselo a tus amigos.",
"The set’s link": "Enlace de la colección",
"It is in the gallery, where everybody can find it.": "Está en la galería, donde cualquiera puede encontrarla.",
"Only people who have its link can find it.": "Solo quien tenga su enlace puede encontrarla.",
"Take it out of the gallery": "Quitarla de la galería",
"Put it in the gallery": "Ponerla en la galería",
"Copy the link": "Copiar el enlace"
});
