#include "core/parallel.h"
#include "editor/shell/worker.h"
#include "tests/support/dice.h"

#include <QTest>

#include <numeric>

using namespace footwork;

namespace {

constexpr int patience = 60'000;

/// A job that counts its copies of `number` on several threads.
auto adding(int number)
{
    return [numbers = std::vector(40, number)](Progress& progress) {
        std::vector<int> sums;
        forEachInParallel(
            numbers, [](int item) { return std::vector(10, item); },
            [&](int, const std::vector<int>& copies) { sums.push_back(std::reduce(copies.begin(), copies.end())); },
            progress, 2);
        return sums;
    };
}

} // namespace

/// Chiefly for ThreadSanitizer.
class WorkerTest : public QObject {
    Q_OBJECT

private slots:
    static void aDeliveryMayDeleteItsWorker()
    {
        auto worker = std::make_unique<Worker>();
        worker->start(adding(1), [&](const std::vector<int>&) { worker.reset(); });
        QTRY_VERIFY_WITH_TIMEOUT(!worker, patience);
    }

    static void onlyTheNewestJobIsDelivered()
    {
        Dice dice(1);
        std::array<std::optional<Worker>, 3> workers;
        std::array<int, 3> wanted{};
        const auto start = [&](std::size_t index, int number) {
            std::optional<Worker>& worker = workers.at(index);
            wanted.at(index) = number;
            (worker && !dice.oneIn(8) ? *worker : worker.emplace())
                .start(adding(number), [&wanted, index](const std::vector<int>& sums) {
                    QCOMPARE(sums, std::vector(40, 10 * std::exchange(wanted.at(index), 0)));
                });
        };
        for (int number = 1; number <= 200; ++number) {
            start(dice.index(workers.size()), number);
            if (dice.oneIn(3)) {
                QTest::qWait(1);
            }
        }
        QTRY_VERIFY_WITH_TIMEOUT(wanted == decltype(wanted){}, patience);
        QVERIFY(QThreadPool::globalInstance()->waitForDone(patience));
    }

    static void whateverAJobThrowsIsAFailure()
    {
        Worker worker;
        QStringList codes;
        connect(&worker, &Worker::failed, [&](const Diagnostic& cause) { codes += cause.code; });
        const std::array thrown{std::make_exception_ptr(Failure("mine", "No.")), std::make_exception_ptr(Cancelled()),
                                std::make_exception_ptr(std::bad_alloc()), std::make_exception_ptr(7)};
        for (const std::exception_ptr& exception : thrown) {
            worker.start([exception](Progress&) -> int { std::rethrow_exception(exception); },
                         [&](int) { codes += "delivered"; });
            QTRY_VERIFY_WITH_TIMEOUT(!worker.isBusy(), patience);
        }
        QCOMPARE(codes.join(' '), "mine out-of-memory internal-error");
    }
};

QTEST_GUILESS_MAIN(WorkerTest)
#include "worker_test.moc"
