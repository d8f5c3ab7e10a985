#include <httplib.h>

int main() {
    httplib::Server server;
    server.Get("/ping", [](const httplib::Request& req, httplib::Response& res) {
        std::string host = req.get_param_value("host");
        std::string command = "ping -c 1 " + host;
        // ruleid: c-command-injection
        std::system(command.c_str());
        std::ostringstream line;
        line << "dig " << host << " +short";
        // ruleid: c-command-injection
        popen(line.str().c_str(), "r");
        std::string pause = "sleep " + std::to_string(std::stoi(host));
        // ok: c-command-injection
        std::system(pause.c_str());
    });
    server.Post("/convert", [](const httplib::Request& req, httplib::Response& res) {
        auto body = nlohmann::json::parse(req.body);
        std::string picture = body["picture"];
        // ruleid: c-command-injection
        system(("convert " + picture + " out.png").c_str());
        std::string size = body["size"];
        if (!std::regex_match(size, digits)) return;
        // ok: c-command-injection
        system(("convert in.png -resize " + size + " out.png").c_str());
    });
}

void serve(int client) {
    char buffer[512];
    ssize_t size = recv(client, buffer, sizeof buffer, 0);
    std::string word(buffer, size);
    std::string command = "look ";
    command += word.substr(5);
    // ruleid: c-command-injection
    system(command.c_str());
}

int list(const std::string& folder) {
    std::string command = "ls -l " + folder;
    // ruleid: c-shell-interpolation
    return std::system(command.c_str());
}
