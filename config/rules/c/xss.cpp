void greet(const httplib::Request& req, httplib::Response& res) {
    auto name = req.get_param_value("name");
    // ruleid: c-xss
    res.set_content("<h1>Hello, " + name + "</h1>", "text/html");
    // ok: c-xss
    res.set_content("<h1>Hello, " + escape_html(name) + "</h1>", "text/html");
    // ok: c-xss
    res.set_content("Hello, " + name, "text/plain");
}

int main() {
    printf("Content-Type: text/html\r\n\r\n");
    // ruleid: c-xss
    printf("<p>You asked for %s</p>", getenv("QUERY_STRING"));
}
