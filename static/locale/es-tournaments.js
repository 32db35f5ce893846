// Made by `python manage.py translations`.
Object.assign(globalThis.catalog.texts, {});
