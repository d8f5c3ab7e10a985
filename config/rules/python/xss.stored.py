# Apart, because nothing is stored here, so stored text only earns advice.
from django.http import HttpResponse
from django.utils.html import escape


def profile(request, pk):
    member = Member.objects.get(pk=pk)
    if short:
        # ok: python-stored-xss
        return HttpResponse(f"<h1>{escape(member.name)}</h1> {member.post_count}")
    # ruleid: python-stored-xss
    return HttpResponse("<h1>{}</h1>".format(member.name))
