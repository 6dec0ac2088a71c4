#pragma once

#include "compat/materialloans.h"
#include "relit/materialcopy.h"

#include <map>

namespace Shadows3D {

// Lends the receivers of a window's cast shadows copies of their materials that take those shadows. It serves the whole
// window, since a model that several views import has one material for the shadows of all of them.
class Relighter : public QObject
{
    Q_OBJECT

public:
    static Relighter *of(QQuickWindow *window);
    ~Relighter() override;
    Q_DISABLE_COPY_MOVE(Relighter)

    // Adds a shadow, or notes that it has been placed for another frame.
    void offer(CastSource *source, bool hasNewReceivers);
    // Destroys the copies that take a shadow. Call it before the shadow's textures or its holder are destroyed.
    void withdraw(CastSource *source);
    // Brings the copies, the loans and each shadow's `painted` up to date. Call it after the offers of a frame.
    void update();

private:
    using Sources = QList<CastSource *>;
    // The copies for the models that have one list of shadows.
    struct Group
    {
        std::map<QString, Recipe> recipes;
        // By their originals, and by the flags of a Wearer.
        std::map<std::pair<const QObject *, std::array<bool, 3>>, std::unique_ptr<MaterialCopy>> copies;
        QList<QPointer<Object3D>> borrowers;
    };
    struct Offer
    {
        CastSource *source;
        int revision;
        bool shown;
    };

    explicit Relighter(QQuickWindow *window);
    void dropGroupsOf(CastSource *source);
    bool updateCopy(MaterialCopy &copy, const Sources &sources);
    MaterialCopy &copyOf(QObject *material, Wearer wearer, const Sources &sources);
    void assignCopies();
    void sweep(const QSet<const MaterialCopy *> &used);
    void noteCompileError();

    QQuickWindow *m_window; // the parent
    QPointer<MaterialLoans> m_loans;
    QList<Offer> m_offers;
    std::map<Sources, Group> m_groups;
    QList<std::pair<QPointer<MaterialCopy>, Sources>> m_outdated;
    // These two keep materials until their loans have ended.
    std::vector<MaterialCopy::Made> m_replaced;
    std::vector<std::unique_ptr<MaterialCopy>> m_retired;
    bool m_stale = false;
    bool m_compiles = true;
};

} // namespace Shadows3D
