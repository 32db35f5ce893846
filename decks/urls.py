from django.urls import path

from decks.api import balance, card_text, decks, drafts, exports, imports, listing, sets

urlpatterns = [
    path("sets/", sets.SetList.as_view()),
    path("sets/template/", exports.Template.as_view()),
    path("sets/<set_id>/export/", exports.SetExport.as_view()),
    path("sets/<set_id>/", sets.SetDetail.as_view()),
    path("sets/<set_id>/fill/", sets.Fill.as_view()),
    path("sets/<set_id>/balance/", balance.Balance.as_view()),
    path("drafts/", drafts.DraftList.as_view()),
    path("drafts/import/", imports.NewDraftImport.as_view()),
    path("drafts/<set_id>/import/", imports.DraftImport.as_view()),
    path("drafts/<set_id>/export/", exports.DraftExport.as_view()),
    path("drafts/<set_id>/", drafts.DraftDetail.as_view()),
    path("drafts/<set_id>/publish/", drafts.Publish.as_view()),
    path("cards/complete/", card_text.Complete.as_view()),
    path("cards/examples/", card_text.Examples.as_view()),
    path("gallery/", listing.Gallery.as_view()),
    path("decks/", decks.DeckList.as_view()),
    path("decks/shared/<code>/", decks.SharedDeck.as_view()),
    path("decks/<deck_id>/", decks.DeckDetail.as_view()),
]
