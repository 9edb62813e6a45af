// Qt's libraries pass work between threads under locks that ThreadSanitizer cannot see. The linker sends our calls of
// those functions through here, where an atomic shows it the order that Qt guarantees. So no report is suppressed.

#include <QEvent>
#include <QFutureInterface>
#include <QThreadPool>

#include <atomic>

namespace footwork {

using Slot = QtPrivate::QSlotObjectBase;

void qtStart(QThreadPool* pool, QRunnable* job, int priority) asm("__real__ZN11QThreadPool5startEP9QRunnablei");
void start(QThreadPool* pool, QRunnable* job, int priority) asm("__wrap__ZN11QThreadPool5startEP9QRunnablei");
void startCall(QThreadPool* pool, std::function<void()> job,
               int priority) asm("__wrap__ZN11QThreadPool5startESt8functionIFvvEEi");
bool qtInvoke(QObject* receiver, Slot* slot, Qt::ConnectionType type, void* result) asm(
    "__real__ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv");
bool invoke(QObject* receiver, Slot* slot, Qt::ConnectionType type, void* result) asm(
    "__wrap__ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv");
void qtActivate(QObject* sender, const QMetaObject* kind, int signal,
                void** values) asm("__real__ZN11QMetaObject8activateEP7QObjectPKS_iPPv");
void activate(QObject* sender, const QMetaObject* kind, int signal,
              void** values) asm("__wrap__ZN11QMetaObject8activateEP7QObjectPKS_iPPv");
void qtFinish(QFutureInterfaceBase* future) asm("__real__ZN20QFutureInterfaceBase14reportFinishedEv");
void finish(QFutureInterfaceBase* future) asm("__wrap__ZN20QFutureInterfaceBase14reportFinishedEv");
bool qtLetGo(const QFutureInterfaceBase* future) asm("__real__ZNK20QFutureInterfaceBase6derefTEv");
bool letGo(const QFutureInterfaceBase* future) asm("__wrap__ZNK20QFutureInterfaceBase6derefTEv");

namespace {

/// What a thread did before `give` is known to one that calls `take` later.
class Baton {
public:
    void give() { m_count.fetch_add(1, std::memory_order_release); }
    void take() const { std::ignore = m_count.load(std::memory_order_acquire); }

private:
    std::atomic<unsigned> m_count = 0;
};

Baton events;
Baton results;

class HandedJob : public QRunnable {
public:
    explicit HandedJob(std::function<void()> job) : m_job(std::move(job)) { m_baton.give(); }

    void run() override
    {
        m_baton.take();
        m_job();
    }

private:
    std::function<void()> m_job;
    Baton m_baton;
};

/// Whichever thread lets go of a queued call last destroys it, and that may be its sender.
class HandedCall : public Slot {
public:
    explicit HandedCall(Slot* call) : Slot(dispatch), m_call(call) {}

private:
    static void dispatch(int operation, Slot* slot, QObject* receiver, void** arguments, bool* /*isEqual*/)
    {
        auto* self = static_cast<HandedCall*>(slot);
        if (operation == Call) {
            self->m_call->call(receiver, arguments);
            self->m_baton.give();
        } else if (operation == Destroy) {
            self->m_baton.take();
            self->m_call->destroyIfLastRef();
            delete self;
        }
    }

    Slot* m_call;
    Baton m_baton;
};

bool beforeEvent(void** arguments)
{
    if (const QEvent::Type type = static_cast<QEvent*>(arguments[1])->type();
        type == QEvent::MetaCall || type == QEvent::FutureCallOut) {
        events.take();
    }
    return false;
}

void watchEvents()
{
    QInternal::registerCallback(QInternal::EventNotifyCallback, beforeEvent);
}
Q_CONSTRUCTOR_FUNCTION(watchEvents)

} // namespace

void startCall(QThreadPool* pool, std::function<void()> job, int priority)
{
    qtStart(pool, new HandedJob(std::move(job)), priority);
}

void start(QThreadPool* pool, QRunnable* job, int priority)
{
    startCall(
        pool, [job, owner = std::shared_ptr<QRunnable>(job->autoDelete() ? job : nullptr)] { job->run(); }, priority);
}

bool invoke(QObject* receiver, Slot* slot, Qt::ConnectionType type, void* result)
{
    auto* call = new HandedCall(slot);
    events.give();
    return qtInvoke(receiver, call, type, result);
}

void activate(QObject* sender, const QMetaObject* kind, int signal, void** values)
{
    events.give();
    qtActivate(sender, kind, signal, values);
}

void finish(QFutureInterfaceBase* future)
{
    events.give();
    qtFinish(future);
}

bool letGo(const QFutureInterfaceBase* future)
{
    results.give();
    const bool isStillHeld = qtLetGo(future);
    if (!isStillHeld) {
        results.take();
    }
    return isStillHeld;
}

} // namespace footwork

// QProcess starts a child that shares its memory, which the sanitizer's own clone takes for a fork, and dies of.
int systemClone(int (*child)(void*), void* stack, int flags, void* argument, int* handle) asm("__clone");
int plainClone(int (*child)(void*), void* stack, int flags, void* argument, int* handle) asm("clone");

[[gnu::visibility("default")]] int plainClone(int (*child)(void*), void* stack, int flags, void* argument, int* handle)
{
    return systemClone(child, stack, flags, argument, handle);
}
