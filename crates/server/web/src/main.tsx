import './compat';
import '@fontsource/fraunces/latin-600.css';
import './ui/theme.css';
import './ui/controls.css';
import './board/frame.css';
import './board/players.css';
import { render } from 'preact';
import { AnalysisPage } from './analysis/AnalysisPage';
import { ComputerPage } from './computer/ComputerPage';
import { GamePage } from './game/GamePage';
import { keepResendingMoves } from './game/resend';
import { TakeSeat } from './game/TakeSeat';
import { Home } from './home/Home';
import { language } from './i18n';
import { LESSON_IDS } from './learn/course';
import { LearnPage } from './learn/LearnPage';
import { LessonPage } from './learn/LessonPage';
import { RulesPage } from './learn/RulesPage';
import { DropTarget } from './reader/DropTarget';
import { LibraryPage } from './reader/LibraryPage';
import { RecordPage } from './reader/RecordPage';
import { RetryPage } from './retry/RetryPage';
import { GameReview, RecordReview } from './review/ReviewPage';
import { route } from './route';
import { LiveRegion } from './ui/announce';
import { followTheme } from './ui/theme';

function App() {
  const current = route.value;
  const lesson = LESSON_IDS.find((id) => current.screen === 'learn' && id === current.lesson);
  return (
    <>
      {current.screen === 'home' && <Home />}
      {current.screen === 'game' && <GamePage key={current.id} id={current.id} invite={current.invite} />}
      {current.screen === 'seat' && <TakeSeat id={current.id} tokens={current.tokens} />}
      {current.screen === 'computer' && <ComputerPage />}
      {current.screen === 'learn' && (lesson ? <LessonPage key={lesson} id={lesson} /> : <LearnPage />)}
      {current.screen === 'rules' && <RulesPage />}
      {current.screen === 'library' && <LibraryPage />}
      {current.screen === 'record' && <RecordPage key={current.number} number={current.number} />}
      {current.screen === 'review' && <GameReview key={current.id} id={current.id} />}
      {current.screen === 'record-review' && <RecordReview key={current.number} number={current.number} />}
      {current.screen === 'analysis' && <AnalysisPage />}
      {current.screen === 'retry' && <RetryPage />}
      {current.screen !== 'game' && <DropTarget />}
      <LiveRegion />
    </>
  );
}

document.documentElement.lang = language;
followTheme();
// A browser that is too old has had it removed.
const root = document.getElementById('app');
if (root) {
  render(<App />, root);
  void keepResendingMoves();
}
