#include "app/host/ordered_work.h"

#include "app/host/inspection.h"

#include <QThread>
#include <algorithm>
#include <condition_variable>
#include <memory>
#include <mutex>
#include <utility>
#include <vector>

namespace shaderscope::host {
namespace {

constexpr std::size_t kResultsHeldPerThread = 200;

class OrderedWork {
public:
    OrderedWork(std::size_t count, std::size_t threads) : m_end(count), m_ready(threads * kResultsHeldPerThread) {}

    void work(const std::function<Delivery(std::size_t)>& job) {
        std::unique_lock lock(m_mutex);
        while (true) {
            m_progress.wait(lock, [&] { return m_started >= m_end || m_started < m_delivered + m_ready.size(); });
            if (m_started >= m_end) return;
            const std::size_t index = m_started++;
            lock.unlock();
            Delivery delivery = job(index);
            lock.lock();
            slot(index) = std::move(delivery);
            deliverWhatIsDue(lock);
        }
    }

private:
    /// Workers deliver for themselves, which spares a thread switch for each result. While one does, the slot that is
    /// due stays empty, and that keeps the others out.
    void deliverWhatIsDue(std::unique_lock<std::mutex>& lock) {
        while (m_delivered < m_end && slot(m_delivered)) {
            const Delivery delivery = std::exchange(slot(m_delivered), nullptr);
            lock.unlock();
            const bool goOn = delivery();
            lock.lock();
            ++m_delivered;
            if (!goOn) m_end = 0;
            m_progress.notify_all();
        }
    }

    Delivery& slot(std::size_t index) { return m_ready[index % m_ready.size()]; }

    std::mutex m_mutex;
    std::condition_variable m_progress;
    std::size_t m_started = 0;
    std::size_t m_delivered = 0;
    std::size_t m_end;
    std::vector<Delivery> m_ready;
};

}  // namespace

void runInOrder(std::size_t count, unsigned threads, const std::function<Delivery(std::size_t)>& job) {
    std::vector<std::unique_ptr<QThread>> workers(std::min<std::size_t>(count, threads));
    OrderedWork work(count, std::max<std::size_t>(workers.size(), 1));
    for (std::unique_ptr<QThread>& worker : workers) {
        // Unlike std::thread, QThread can be given a stack.
        worker.reset(QThread::create([&] { work.work(job); }));
        worker->setStackSize(kAnalysisStackBytes);
        worker->start();
    }
    for (const std::unique_ptr<QThread>& worker : workers) worker->wait();
    // Nothing is left by now, unless no thread was asked for or the system refused to start one.
    work.work(job);
}

}  // namespace shaderscope::host
