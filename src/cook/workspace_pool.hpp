#pragma once

#include <shaderkit/workspace.hpp>

#include <list>
#include <mutex>

namespace shaderkit::cooking {

/// Warm workspaces for jobs that do not know which thread they are on.
class workspace_pool {
public:
    template <class Work>
    void lend(Work&& work) {
        std::list<workspace> lent;
        std::unique_lock lock(mutex_);
        if (idle_.empty()) idle_.emplace_back();
        lent.splice(lent.end(), idle_, idle_.begin());
        lock.unlock();
        work(lent.front());
        lock.lock();
        idle_.splice(idle_.begin(), lent);
    }

private:
    std::mutex mutex_;
    std::list<workspace> idle_;
};

} // namespace shaderkit::cooking
