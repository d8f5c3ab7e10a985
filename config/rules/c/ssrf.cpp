void preview(const crow::request& req) {
    std::string url = req.url_params.get("url");
    // ruleid: c-ssrf
    curl_easy_setopt(curl, CURLOPT_URL, url.c_str());
    std::string search = "https://api.example.com/search?q=" + url;
    // ok: c-ssrf
    curl_easy_setopt(curl, CURLOPT_URL, search.c_str());
    char address[256];
    snprintf(address, sizeof address, "https://api.example.com/users/%s", url.c_str());
    // ok: c-ssrf
    curl_easy_setopt(curl, CURLOPT_URL, address);
}
