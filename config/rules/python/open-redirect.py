from django.http import HttpResponseRedirect
from flask import redirect, request, url_for


def leave():
    # ruleid: python-open-redirect
    redirect(request.args.get("next", "/"))
    # ok: python-open-redirect
    redirect(url_for("user", name=request.args["name"]))
    # ok: python-open-redirect
    redirect("/users/" + request.args["name"])
    # ok: python-open-redirect
    redirect(request.path)


def django_view(request):
    name = request.GET.get("name")
    # ruleid: python-open-redirect
    HttpResponseRedirect(request.POST["next"])
    # ok: python-open-redirect
    redirect("profile", name)
    # ok: python-open-redirect
    redirect(User.objects.get(name=name))
