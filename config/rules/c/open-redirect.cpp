void login(const httplib::Request& req, httplib::Response& res) {
    auto next = req.get_param_value("next");
    // ruleid: c-open-redirect
    res.set_redirect(next);
    // ok: c-open-redirect
    res.set_redirect("/pages/" + next);
}
