"""The two pages that need no account."""

from typing import Any

from allauth.account.views import LoginView
from django import forms
from django.contrib.auth import login
from django.contrib.auth.decorators import login_not_required
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.decorators import method_decorator
from django.views import View
from django.views.decorators.cache import never_cache

from apps.accounts import selectors, services


class SignInPage(LoginView):  # type: ignore[misc]
    def get_context_data(self, **kwargs: Any) -> dict[str, Any]:
        return {**super().get_context_data(**kwargs), "first_run": not selectors.members().exists()}


class JoinForm(forms.Form):
    username = forms.CharField(max_length=150)
    password = forms.CharField(strip=False, widget=forms.PasswordInput)


@method_decorator([login_not_required, never_cache], name="dispatch")
class JoinPage(View):
    def get(self, request: HttpRequest, token: str) -> HttpResponse:
        return self._page(token, JoinForm())

    def post(self, request: HttpRequest, token: str) -> HttpResponse:
        form = JoinForm(request.POST)
        if form.is_valid():
            try:
                login(request, services.join(token=token, **form.cleaned_data))
                return redirect("/")
            except ValidationError as error:
                form.add_error(None, error)
        return self._page(token, form)

    def _page(self, token: str, form: JoinForm) -> HttpResponse:
        invitation = selectors.open_invitation(token)
        if invitation is None:
            return render(self.request, "account/join.html", status=404)
        return render(self.request, "account/join.html", {"invitation": invitation, "form": form})
