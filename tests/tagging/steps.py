"""What the tests of tags and profiles do again and again."""

import itertools

_numbers = itertools.count()


def tagged(member, *tags, visibility="shared", **fields):
    """A new link with the member's tags on it."""
    link = member.save_link(
        f"https://example.org/{next(_numbers)}", visibility=visibility, **fields
    )
    member.tag(link, *tags)
    return link


def mine(member, resource):
    tags = member.get(f"resources/{resource['id']}/my-tags/")["tags"]
    return [(tag["name"], tag["confidence"]) for tag in tags]


def words(member, prefix):
    return [word["name"] for word in member.get("tags/", {"q": prefix})["results"]]


def senses(member, resource):
    tags = member.get(f"resources/{resource['id']}/my-tags/senses/")["tags"]
    return {tag["name"]: tag for tag in tags}


def suggested(member, resource):
    reply = member.get(f"resources/{resource['id']}/tag-suggestions/")
    return {each["name"]: each["reason"] for each in reply["suggestions"]}


def interests(viewer, username, rank="classic"):
    profile = viewer.get(f"people/{username}/interests/", {"rank": rank})
    return {interest["tag"]: interest["strength"] for interest in profile["interests"]}


def make_admin(member):
    member.person.is_superuser = True
    member.person.save()
