# ruleid: python-csrf-disabled
@csrf_exempt
@login_required
def change_email(request):
    save(request.POST["email"])


@login_required
# ruleid: python-csrf-disabled
@csrf_exempt
def close_account(request):
    close()


# ruleid: python-csrf-disabled
@csrf_exempt
def transfer(request):
    amount = request.POST["amount"]

    send(request.user, amount)


# ok: python-csrf-disabled
@csrf_exempt
def webhook(request):
    record(verify(request.body, request.headers["Signature"]))


def profile(request):
    return show(request.user)


# ruleid: python-csrf-disabled
app.config["WTF_CSRF_ENABLED"] = False


class TestingConfig:
    # ok: python-csrf-disabled
    WTF_CSRF_ENABLED = False
