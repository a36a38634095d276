"""A signed-in member, who calls the API in the test's own process."""

from django.core.files.uploadedfile import SimpleUploadedFile
from rest_framework.test import APIClient

from apps.accounts.services import create_api_token, create_person
from apps.jobs.leases import ready_jobs, run_job
from apps.jobs.models import Job
from tests.instance import PASSWORD
from tests.pictures import jpeg


def run_jobs():
    """Do what the workers would, until nothing is left."""
    while job := ready_jobs().first():
        run_job(job.id)
    assert not list(Job.objects.values_list("task", "error"))


class Member:
    def __init__(self, username):
        self.person = create_person(username=username, password=PASSWORD)
        token = create_api_token(person=self.person)
        self.client = APIClient(headers={"Authorization": f"Bearer {token}"})

    def request(self, method, path, data=None, **options):
        url = path if path.startswith("http") else f"/api/v1/{path}"
        return getattr(self.client, method)(url, data, **options)

    def call(self, method, path, data=None, *, expect=(200, 201, 204), **options):
        response = self.request(method, path, data, **options)
        expected = expect if isinstance(expect, tuple) else (expect,)
        assert response.status_code in expected, response.content
        return response.json() if response.content else None

    def get(self, path, data=None, **options):
        return self.call("get", path, data, **options)

    def post(self, path, data=None, **options):
        return self.call("post", path, data, **options)

    def put(self, path, data=None, **options):
        return self.call("put", path, data, **options)

    def patch(self, path, data=None, **options):
        return self.call("patch", path, data, **options)

    def delete(self, path, **options):
        return self.call("delete", path, **options)

    def ids(self, path, data=None):
        return [item["id"] for item in self.get(path, data)["results"]]

    def send_file(self, path, name, content, *, expect=(200, 201), **fields):
        data = {"file": SimpleUploadedFile(name, content), **fields}
        return self.post(path, data, format="multipart", expect=expect)

    def upload(self, content=None, name="photo.jpg", **fields):
        return self.send_file("resources/", name, jpeg() if content is None else content, **fields)

    def save_link(self, url, **fields):
        return self.post("resources/", {"url": url, **fields})

    def tag(self, resource, *tags, **post):
        """Each tag is a name, or a name and a confidence."""
        typed = [
            {"name": tag} if isinstance(tag, str) else {"name": tag[0], "confidence": tag[1]}
            for tag in tags
        ]
        return self.put(f"resources/{resource['id']}/my-tags/", {"tags": typed, **post})

    def set_visibility(self, resource, visibility):
        self.patch(f"resources/{resource['id']}/", {"visibility": visibility})
