#include "timing.h"

#include "growth.h"

#include <QAnimationDriver>
#include <QElapsedTimer>

#include <algorithm>
#include <ctime>

namespace {

// Moves animations on by the same time in every step, so that all variants draw the same frame.
class Clock : public QAnimationDriver
{
public:
    void tick()
    {
        m_elapsed += 16;
        advance();
    }
    [[nodiscard]] qint64 elapsed() const override { return m_elapsed; }

private:
    qint64 m_elapsed = 0;
};

double median(QList<double> values)
{
    std::sort(values.begin(), values.end());
    return values[values.size() / 2];
}

template <typename Work>
double wallTime(Work work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return double(timer.nsecsElapsed()) / 1e6;
}

template <typename Work>
double cpuTime(Work work)
{
    const std::clock_t start = std::clock();
    work();
    return double(std::clock() - start) * 1e3 / CLOCKS_PER_SEC;
}

} // namespace

QList<FrameTimes> timeFrames(QQmlEngine *engine, const Group &group, int frames)
{
    const qsizetype count = group.variants.size();
    QList<FrameTimes> results(count);
    std::vector<std::unique_ptr<Offscreen>> scenes(count);
    Clock clock;
    clock.install();
    for (qsizetype i = 0; i < count; ++i) {
        const Variant &variant = group.variants[i];
        const double heap = heapInUse();
        results[i].first = cpuTime([&] {
            scenes[i] = std::make_unique<Offscreen>(engine, variant.file, variant.properties, group.size);
            scenes[i]->draw(0);
        });
        results[i].heap = (heapInUse() - heap) / 1e6;
    }

    constexpr int warmUp = 3;
    QList<QList<double>> cpu(count);
    QList<QList<double>> wall(count);
    for (int step = 1; step <= warmUp + frames; ++step) {
        clock.tick();
        for (qsizetype i = 0; i < count; ++i)
            cpu[i].append(cpuTime([&] { wall[i].append(wallTime([&] { scenes[i]->draw(step); })); }));
    }
    for (qsizetype i = 0; i < count; ++i) {
        results[i].cpu = median(cpu[i].mid(warmUp));
        results[i].wall = median(wall[i].mid(warmUp));
        results[i].picture = scenes[i]->picture();
        results[i].memory = scenes[i]->memory();
        results[i].renderer = scenes[i]->renderer();
    }
    return results;
}

QList<LoadingTimes> timeLoading(QQmlEngine *engine, const Group &group, int rounds)
{
    const qsizetype count = group.variants.size();
    std::vector<std::unique_ptr<Offscreen>> scenes;
    int step = 0;
    for (const Variant &variant : group.variants) {
        scenes.push_back(std::make_unique<Offscreen>(engine, variant.file, variant.properties, group.size));
        scenes.back()->draw(step);
    }
    // Four frames, of which the first follows the change.
    const auto framesAfter = [&](Offscreen &scene, bool loaded) {
        QList<double> times{wallTime([&] {
            scene.set("loaded", loaded);
            scene.draw(++step);
        })};
        while (times.size() < 4)
            times.append(wallTime([&] { scene.draw(++step); }));
        return times;
    };

    QList<QList<double>> loads(count);
    QList<QList<double>> stalls(count);
    for (int round = 0; round < rounds; ++round) {
        for (qsizetype i = 0; i < count; ++i) {
            const QList<double> emptied = framesAfter(*scenes[i], false);
            const double usual = median(framesAfter(*scenes[i], false));
            stalls[i].append(*std::max_element(emptied.begin(), emptied.end()) - usual);
            loads[i].append(framesAfter(*scenes[i], true).constFirst());
        }
    }
    QList<LoadingTimes> results;
    for (qsizetype i = 0; i < count; ++i)
        results.append({median(loads[i]), median(stalls[i])});
    return results;
}
