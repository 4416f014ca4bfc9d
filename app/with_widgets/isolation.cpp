#include "app/with_widgets/isolation.hpp"

#include <QFile>

#include <array>
#include <csignal>
#include <system_error>

#include <sys/wait.h>
#include <unistd.h>

namespace stillpoint {

Isolated Isolated::run(const std::function<std::string()>& work, std::chrono::seconds limit) {
    std::array<int, 2> ends{};
    const pid_t child = pipe(ends.data()) == 0 ? fork() : -1;
    if (child < 0) {
        throw std::system_error{errno, std::generic_category(), "cannot start a process"};
    }
    close(ends[child == 0 ? 0 : 1]);
    QFile end;
    end.open(ends[child == 0 ? 1 : 0], child == 0 ? QIODevice::WriteOnly : QIODevice::ReadOnly,
             QFile::AutoCloseHandle);
    if (child == 0) {
        alarm(static_cast<unsigned>(limit.count()));
        // An exception must not carry the child back into the parent's work.
        [&]() noexcept { end.write(QByteArray::fromStdString(work())); }();
        std::_Exit(end.flush() ? 0 : 1);
    }
    Isolated isolated{.result = end.readAll().toStdString()};
    int status = -1;
    waitpid(child, &status, 0);
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGALRM) {
        isolated.ending = Ending::TimedOut;
    } else if (status == 0) {
        isolated.ending = Ending::Returned;
    }
    return isolated;
}

} // namespace stillpoint
