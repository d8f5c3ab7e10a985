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


def checked_in_vain():
    target = request.args["next"]
    if not target.startswith("/"):
        target = "/"
    # ruleid: python-open-redirect
    redirect(target)
    link = request.args["link"]
    if not link.startswith(("http://", "https://")):
        abort(400)
    # ruleid: python-open-redirect
    redirect(link)
    # ruleid: python-open-redirect
    response.headers["Location"] = link
    # ok: python-open-redirect
    redirect("login", next=link, to=link)


def parsed_in_vain():
    link = request.args["link"]
    parts = urlparse(link)
    if not parts.scheme or not parts.netloc:
        abort(400)
    # ruleid: python-open-redirect
    redirect(link)


def stays_on_the_site():
    target = request.args["next"]
    if not target.startswith("/") or target.startswith("//"):
        target = "/"
    # ok: python-open-redirect
    redirect(target)
    back = request.args["back"]
    if not back or urlsplit(back).netloc != "":
        back = url_for("index")
    # ok: python-open-redirect
    redirect(back)


def has_no_host():
    target = request.args["next"]
    parts = urlparse(target)
    if parts.scheme or parts.netloc:
        return redirect("/")
    # ok: python-open-redirect
    redirect(target)
    shop = request.args["shop"]
    if shop.startswith("https://shop.example.com/"):
        # ok: python-open-redirect
        redirect(shop)


def conditional():
    target = request.args["next"]
    # ok: python-open-redirect
    redirect(target if is_safe_url(target) else "/")
    back = request.args["back"]
    # ok: python-open-redirect
    redirect(back if back.startswith("/") and not back.startswith("//") else "/")
    link = request.args["link"]
    # ruleid: python-open-redirect
    redirect(link if link.startswith("/") else "/")


def named_check():
    redirect_url = request.args.get("next")
    if redirect_url and is_safe_url(redirect_url, current_app):
        # ok: python-open-redirect
        redirect(redirect_url)
