#pragma once

#include "content/watcher.h"
#include "relit/recipe.h"

namespace Shadows3D {

// A copy of a user's material that takes some cast shadows into its own shader. It follows the material and the
// shadows.
class MaterialCopy : public QObject
{
    Q_OBJECT

public:
    using RecipeFor = std::function<const Recipe &(const Shading &)>;

    MaterialCopy(QObject *original, Wearer wearer);
    ~MaterialCopy() override;
    Q_DISABLE_COPY_MOVE(MaterialCopy)

    [[nodiscard]] QObject *original() const { return m_original; }
    // Null if the original takes none of the shadows.
    [[nodiscard]] Object3D *material() const { return m_made.material.get(); }
    [[nodiscard]] bool takes(const CastSource *source) const;

    // A material that has been replaced, and must live until no model is lent it.
    struct Made
    {
        Made() = default;
        ~Made();
        Made(Made &&) = default;
        Made &operator=(Made &&) = delete;
        Q_DISABLE_COPY(Made)

        std::unique_ptr<Object3D> material;
        // The TextureInputs that hold the user's own Textures, each with its first Texture.
        std::vector<std::pair<QObject *, QPointer<QObject>>> inputs;
    };
    // Reads the original again, if it has changed. Returns whether material() is another; the old one is then added to
    // `replaced`.
    bool update(const RecipeFor &recipeFor, std::vector<Made> &replaced);
    // A copy that no model is lent does not follow its shadows' uniforms.
    void setInUse(bool inUse);

signals:
    // The original has changed, so update() is due.
    void outdated();

private:
    Q_SLOT void invalidate();
    void make(const Shading &shading);
    void write(const Shading &shading);
    void followShadows();

    QPointer<QObject> m_original;
    Wearer m_wearer;
    Watcher m_watcher;
    bool m_stale = true;
    bool m_inUse = false;
    QString m_problem;
    const Recipe *m_recipe = nullptr;
    Made m_made;
    QList<QMetaObject::Connection> m_links;
};

} // namespace Shadows3D
