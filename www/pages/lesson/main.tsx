/** The entry of lesson.html. The lesson's content is in www/teach/lesson. */

import "../../script.js";
import { Lesson } from "../../teach/lesson/lesson.js";
import { lessonText } from "../../text/lesson.js";
import { Page, startSite, useAppearance } from "../site/site.js";
import "./lesson.css";
import { keepReadingPlace } from "./reading-place.js";

function LessonPage() {
  const { say, themed } = useAppearance();
  return (
    <Page name="lesson" title={lessonText.title}>
      <Lesson say={say} themed={themed} />
    </Page>
  );
}

startSite(LessonPage);
keepReadingPlace();
