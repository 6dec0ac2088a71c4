#include "compat/materialloans.h"

#include <QMetaProperty>
#include <QVector3D>
#include <QtQuick3D/QQuick3DTextureData>

namespace Shadows3D {
namespace {

constexpr const char *destroyedSlot = "onMaterialDestroyed(QObject*)";

// Opens the protected function through which Qt copies an object's state into its render node.
struct Synchronizable : QQuick3DObject
{
    using QQuick3DObject::updateSpatialNode;
};

// Qt's list has a private element type, but every element is a QObject.
QQmlListProperty<QObject> materialList(const Object3D *model)
{
    static const Property<QQmlListProperty<QObject>> materials("materials");
    return materials.read(model);
}

QObjectList listedMaterials(const Object3D *model)
{
    QQmlListProperty<QObject> list = materialList(model);
    QObjectList materials(list.count(&list));
    for (qsizetype i = 0; i < materials.size(); ++i)
        materials[i] = list.at(&list, i);
    return materials;
}

// Whether the material's parent is deleting its children. It then still has its QML type, but no longer its C++ class.
bool isAboutToBeDestroyed(const QObject *material)
{
    return qobject_cast<Object3D *>(material->parent()) && !material->parent()->inherits("QQuick3DObject");
}

// Writes the list even if it is unchanged, which marks it dirty.
void putInList(Object3D *model, const QObjectList &materials)
{
    // Qt would put such a material under its parent again, and crash. Its destruction marks the list dirty anyway.
    if (std::any_of(materials.begin(), materials.end(), isAboutToBeDestroyed))
        return;
    QQmlListProperty<QObject> list = materialList(model);
    list.clear(&list);
    for (QObject *material : materials)
        list.append(&list, material);
}

// This index is needed for every loan in every frame, and QObject::disconnect() would format the signal's name each
// time.
int destroyedSignal()
{
    static const int index = QMetaMethod::fromSignal(&QObject::destroyed).methodIndex();
    return index;
}

// `materials` has no change signal, but each write connects the materials' destroyed() to the model. This removes those
// connections, and returns whether there were any.
bool takeConnections(const Object3D *model, const QObjectList &materials)
{
    bool found = false;
    for (const QObject *material : materials)
        found = QMetaObject::disconnect(material, destroyedSignal(), model, -1) || found;
    return found;
}

void giveConnections(const Object3D *model, const QObjectList &materials)
{
    const QMetaObject *type = model->metaObject();
    const QMetaMethod slot = type->method(type->indexOfSlot(destroyedSlot));
    for (const QObject *material : materials)
        QObject::connect(material, QMetaMethod::fromSignal(&QObject::destroyed), model, slot);
}

const QMetaObject *modelType(const Object3D *model)
{
    return model->metaObject()->property(nativeType(model)->indexOfProperty("materials")).enclosingMetaObject();
}

// Clears a model's dirty flags, and leaves its render node as it is.
void spendDirtyFlags(Object3D *model)
{
    // A render node cannot be deleted with public headers, so one serves the whole process.
    static QSSGRenderGraphObject *const scratch = [model] {
        const std::unique_ptr<Object3D> spare(static_cast<Object3D *>(modelType(model)->metaType().create()));
        return (spare.get()->*&Synchronizable::updateSpatialNode)(nullptr);
    }();
    (model->*&Synchronizable::updateSpatialNode)(scratch);
}

// The two corners of a model's `bounds`, whose type is private and cannot be compared.
std::array<QVector3D, 2> cornersOfBounds(const Object3D *model)
{
    const QVariant bounds = model->property("bounds");
    const auto corner = [&](int index) {
        return bounds.metaType().metaObject()->property(index).readOnGadget(bounds.constData()).value<QVector3D>();
    };
    return {corner(0), corner(1)};
}

Object3D *sceneRootOf(QObject *object)
{
    auto *root = qobject_cast<Object3D *>(object);
    while (root->parentItem())
        root = root->parentItem();
    return root;
}

// Adds the roots of the scenes that the visible views under `item` draw.
void findShownScenes(const QQuickItem *item, QSet<const Object3D *> &roots)
{
    if (!item->isVisible())
        return;
    for (const char *property : {"scene", "importScene"}) {
        if (Object3D *scene = item->inherits("QQuick3DViewport") ? readObject(item, property) : nullptr)
            roots.insert(sceneRootOf(scene));
    }
    for (const QQuickItem *child : item->childItems())
        findShownScenes(child, roots);
}

} // namespace

// A resource that stays in a scene until Qt has synchronized that scene, which it does only for a view that it draws.
class MaterialLoans::Witness : public QQuick3DTextureData
{
public:
    // It is made and destroyed on the render thread, where the app must not hear of it.
    explicit Witness(Object3D *root)
    {
        moveToThread(root->thread());
        const QSignalBlocker blocker(root);
        setParentItem(root);
    }
    ~Witness() override
    {
        const QSignalBlocker blocker(parentItem());
        setParentItem(nullptr);
    }
    Q_DISABLE_COPY_MOVE(Witness)

    [[nodiscard]] bool hasSeen() const { return m_hasSeen; }

    // Set for a scene that has missed a synchronization and has no visible view. Each attempt to lend there would ask
    // for another frame.
    bool isDormant = false;

protected:
    QSSGRenderGraphObject *updateSpatialNode(QSSGRenderGraphObject * /*node*/) override
    {
        m_hasSeen = true;
        return nullptr;
    }

private:
    bool m_hasSeen = false;
};

MaterialLoans::MaterialLoans(QQuickWindow *window) : QObject(window), m_window(window)
{
    connect(window, &QQuickWindow::beforeSynchronizing, this, &MaterialLoans::beginSynchronizing, Qt::DirectConnection);
    connect(window, &QQuickWindow::afterSynchronizing, this, &MaterialLoans::endSynchronizing, Qt::DirectConnection);
    connect(window, &QQuickWindow::sceneGraphInvalidated, this, &MaterialLoans::renew);
}

MaterialLoans::~MaterialLoans()
{
    for (auto &[model, loan] : m_loans) {
        if (!loan.shown().isEmpty())
            end(loan);
        else if (loan.model && loan.isWatched)
            giveConnections(loan.model, loan.own);
    }
}

MaterialLoans *MaterialLoans::of(QQuickWindow *window)
{
    auto *found = window->findChild<MaterialLoans *>(QString(), Qt::FindDirectChildrenOnly);
    return found ? found : new MaterialLoans(window);
}

bool MaterialLoans::areSupported(Object3D *model)
{
    static const bool supported = [model] {
        const QMetaObject *type = modelType(model);
        return type->indexOfSlot(destroyedSlot) >= 0 && type->metaType().iface()->defaultCtr;
    }();
    return supported;
}

void MaterialLoans::lend(Object3D *model, Lender lender, const QObjectList &copies)
{
    auto found = m_loans.find(model);
    if (found != m_loans.end() && !found->second.model) { // a destroyed model had the same address
        erase(found);
        found = m_loans.end();
    }
    if (found == m_loans.end() && copies.isEmpty())
        return;
    Loan &loan = m_loans[model];
    loan.model = model;
    loan.order = ++m_loansMade;
    const QObjectList own = listedMaterials(model);
    if (!assign(loan.copies.at(lender), copies) && areEqual(own, loan.own))
        return;
    // The render node must let go of the earlier copies. Qt gets its connections back only before the next frame, since
    // each write to a list searches all the connections of its materials, which thousands of models may share.
    if (loan.isWatched) {
        putInList(model, own);
        takeConnections(model, own);
    }
    setOwn(model, loan, own);
    loan.isNew = true;
    loan.due = 1;
    if (!loan.shown().isEmpty())
        model->update();
}

void MaterialLoans::setOwn(const Object3D *model, Loan &loan, const QObjectList &own)
{
    for (const QObject *material : std::exchange(loan.own, own)) {
        if (const auto users = m_users.find(material); users != m_users.end())
            users->remove(model);
    }
    for (const QObject *material : own) {
        if (!m_users.contains(material))
            connect(material, &QObject::destroyed, this, &MaterialLoans::noteDestroyed);
        m_users[material].insert(model);
    }
}

MaterialLoans::Loans::iterator MaterialLoans::erase(Loans::iterator loan)
{
    setOwn(loan->first, loan->second, {});
    return m_loans.erase(loan);
}

void MaterialLoans::renew()
{
    for (auto &[model, loan] : m_loans)
        loan.due = std::max(loan.due, 1);
}

// Gives the render node the app's materials in the next frame, and Qt its connections.
void MaterialLoans::end(Loan &loan)
{
    if (std::exchange(loan.isWatched, false) && loan.model)
        putInList(loan.model, listedMaterials(loan.model));
}

// Does the job of the connections that were taken away.
void MaterialLoans::noteDestroyed(QObject *material)
{
    for (const Object3D *model : m_users.take(material)) {
        Loan &loan = m_loans.at(model);
        QObjectList rest = loan.own;
        rest.removeAll(material);
        setOwn(model, loan, rest);
        if (loan.model)
            QMetaObject::invokeMethod(loan.model, "onMaterialDestroyed", Q_ARG(QObject *, material));
    }
}

// Destroys the witnesses that have done their job, and finds out which of the others are in a dormant scene.
void MaterialLoans::reviewWitnesses()
{
    QSet<const Object3D *> shown;
    for (auto it = m_witnesses.begin(); it != m_witnesses.end();) {
        Witness &witness = *it->second;
        if (witness.hasSeen() || witness.parentItem() != it->first) {
            it = m_witnesses.erase(it);
            continue;
        }
        if (shown.isEmpty())
            findShownScenes(m_window->contentItem(), shown);
        witness.isDormant = !shown.contains(it++->first);
    }
}

// This function and the next run on the render thread, while the GUI thread waits.
void MaterialLoans::beginSynchronizing()
{
    for (auto it = m_loans.begin(); it != m_loans.end();) {
        const Loan &loan = it->second;
        if (loan.model && loan.shown().isEmpty() && loan.isWatched)
            giveConnections(loan.model, loan.own);
        it = loan.model && !loan.shown().isEmpty() ? std::next(it) : erase(it);
    }
    reviewWitnesses();
    for (auto &[key, loan] : m_loans) {
        Object3D *model = loan.model;
        if (loan.isWatched && takeConnections(model, loan.own))
            loan.due = std::max(loan.due, 1);
        if (loan.due == 0 || loan.own.isEmpty())
            continue;
        // If the app has written other materials, they are drawn until the lender has made their copies.
        if (!areEqual(listedMaterials(model), loan.own)) {
            end(loan);
            continue;
        }
        Object3D *root = sceneRootOf(model);
        std::unique_ptr<Witness> &witness = m_witnesses[root];
        if (!witness)
            witness = std::make_unique<Witness>(root);
        if (witness->isDormant)
            continue;
        // Qt 6.4 may synchronize a copy in another scene after the model, which then gets it only the second time.
        if ((std::exchange(loan.isNew, false) || !loan.isWatched) && sceneRootOf(loan.shown().constFirst()) != root)
            loan.due = 2;
        m_lent.push_back({&loan, witness.get(), cornersOfBounds(model)});
    }
    // Thousands of models may share a material. Their loans mostly have the order of its connections, so each of these
    // searches ends at the first.
    std::sort(m_lent.begin(), m_lent.end(), [](auto &a, auto &b) { return a.loan->order < b.loan->order; });
    for (const Lent &lent : m_lent) {
        for (const QObject *material : std::as_const(lent.loan->own))
            QMetaObject::disconnectOne(material, destroyedSignal(), lent.loan->model, -1);
    }
    // The lists are written only now, when a shared material has few connections left to search.
    for (const Lent &lent : m_lent) {
        // A model emits boundsChanged() during the synchronization, when a handler would see the copies.
        lent.loan->model->blockSignals(true);
        takeConnections(lent.loan->model, lent.loan->own);
        putInList(lent.loan->model, lent.loan->shown());
        takeConnections(lent.loan->model, lent.loan->shown());
    }
}

void MaterialLoans::endSynchronizing()
{
    bool isPrimed = false;
    for (const Lent &lent : m_lent) {
        Loan &loan = *lent.loan;
        const bool synchronized = lent.witness->hasSeen();
        // A material with no parent lost its render node when it left the list. Qt would keep the dirty flag for that
        // if the scratch node had no materials yet, so the node first gets the copies.
        if (synchronized && !std::exchange(isPrimed, true)) {
            putInList(loan.model, listedMaterials(loan.model));
            spendDirtyFlags(loan.model);
        }
        putInList(loan.model, loan.own);
        takeConnections(loan.model, loan.own);
        loan.isWatched = true;
        if (synchronized) {
            spendDirtyFlags(loan.model);
            --loan.due;
        }
    }
    // A dormant scene is drawn all the same if its view is the source of an effect, and then needs another frame.
    const auto woke = [](const auto &each) { return each.second->isDormant && each.second->hasSeen(); };
    if (std::any_of(m_witnesses.begin(), m_witnesses.end(), woke))
        QMetaObject::invokeMethod(m_window, &QQuickWindow::update, Qt::QueuedConnection);
    reviewWitnesses();
    for (const Lent &lent : std::exchange(m_lent, {})) {
        Object3D *model = lent.loan->model;
        model->blockSignals(false);
        if (cornersOfBounds(model) != lent.bounds)
            QMetaObject::invokeMethod(model, "boundsChanged", Qt::QueuedConnection);
    }
}

} // namespace Shadows3D
