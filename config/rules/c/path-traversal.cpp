void download(const httplib::Request& req, httplib::Response& res) {
    std::string name = req.get_param_value("name");
    // ruleid: c-path-traversal
    std::ifstream file("uploads/" + name, std::ios::binary);
    auto path = std::filesystem::path("uploads") / name;
    // ruleid: c-path-traversal
    std::ofstream copy(path);
    // ok: c-path-traversal
    std::ifstream base(root / std::filesystem::path(name).filename());
    // ok: c-path-traversal
    sessions.remove(name);
}

void download_checked(const httplib::Request& req, httplib::Response& res) {
    std::string name = req.get_param_value("name");
    if (name.find("..") != std::string::npos) return;
    // ok: c-path-traversal
    std::ifstream file("uploads/" + name);
}
