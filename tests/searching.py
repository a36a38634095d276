"""What the tests of search and of attributes do again and again."""


def names(search):
    return [result["filename"] or result["title"] for result in search["results"]]


def found(member, text):
    return names(member.post("searches/", {"text": text}))


def say(member, search, direction, word, photo_id, **options):
    body = {"attribute": word, "direction": direction, "resource": photo_id}
    return member.post(f"searches/{search['id']}/feedback/", body, **options)
