#pragma once

#include "core/objects.h"

#include <QQuickWindow>
#include <QVector3D>

#include <unordered_map>

namespace Shadows3D {

// Makes Qt draw models with copies of their materials, while the app keeps its own `materials`.
//
// Qt has no way to override a model's materials. So a copy is in the model's list for one synchronization only, while
// the GUI thread waits. The list is then put back, and the dirty flag that this leaves is spent on a scratch render
// node, so that the model's real render node keeps the copy.
class MaterialLoans : public QObject
{
    Q_OBJECT

public:
    // A model is drawn with its last loan in this order.
    enum Lender { Style, Shadows };

    ~MaterialLoans() override;
    Q_DISABLE_COPY_MOVE(MaterialLoans)

    static MaterialLoans *of(QQuickWindow *window);
    // Whether the running Qt's Model has what a loan relies on, none of which is documented.
    static bool areSupported(Object3D *model);

    // Draws `model` with `copies` for as long as it has its present materials. An empty list ends the loan, which the
    // lender must do before it destroys a copy.
    void lend(Object3D *model, Lender lender, const QObjectList &copies);
    // Lends every copy again. Call it when models may have left their scene and returned, with new render nodes.
    void renew();

private:
    struct Loan
    {
        QPointer<Object3D> model;
        std::array<QObjectList, 2> copies; // for each Lender
        QObjectList own; // the app's materials, which the copies replace
        quint64 order = 0; // greater for a later loan
        // The number of synchronizations in which the copies still have to be in the list.
        int due = 0;
        // Whether Qt's connections from the app's materials to the model have been taken away.
        bool isWatched = false;
        bool isNew = false; // the copies have not been in the list yet

        // Empty once the loan has ended.
        [[nodiscard]] const QObjectList &shown() const { return copies[copies[Shadows].isEmpty() ? Style : Shadows]; }
    };
    using Loans = std::unordered_map<const Object3D *, Loan>;

    explicit MaterialLoans(QQuickWindow *window);
    void setOwn(const Object3D *model, Loan &loan, const QObjectList &own);
    Loans::iterator erase(Loans::iterator loan);
    static void end(Loan &loan);
    void noteDestroyed(QObject *material);
    void reviewWitnesses();
    void beginSynchronizing();
    void endSynchronizing();

    class Witness;
    struct Lent
    {
        Loan *loan;
        const Witness *witness;
        std::array<QVector3D, 2> bounds;
    };

    QQuickWindow *m_window; // the parent
    Loans m_loans;
    quint64 m_loansMade = 0;
    QHash<const QObject *, QSet<const Object3D *>> m_users; // the models of the loans, by the app's materials
    std::vector<Lent> m_lent; // empty between synchronizations
    std::unordered_map<const Object3D *, std::unique_ptr<Witness>> m_witnesses; // by the roots of their scenes
};

} // namespace Shadows3D
