from django.urls import path

from apps.library import api, collections_api
from apps.library.imaging.pixels import PREVIEW, THUMBNAIL

urlpatterns = [
    path("resources/", api.ResourcesView.as_view(), name="resources"),
    path("resources/<int:id>/", api.ResourceView.as_view()),
    path("resources/<int:id>/original/", api.PictureView.as_view()),
    path("resources/<int:id>/preview/", api.PictureView.as_view(rendition=PREVIEW)),
    path("resources/<int:id>/thumbnail/", api.PictureView.as_view(rendition=THUMBNAIL)),
    path("collections/", collections_api.CollectionsView.as_view()),
    path("collections/<int:id>/", collections_api.CollectionView.as_view()),
    path("collections/<int:id>/resources/<int:resource_id>/", collections_api.MemberView.as_view()),
]
